#pragma once

#include <algorithm>
#include <cmath>

#include "families/classes.hpp"
#include "numerics/moments.hpp"
#include "numerics/slices.hpp"

namespace farrier {

class MultinomialLikelihood final : public Likelihood {
 public:
  explicit MultinomialLikelihood(const Outcome& outcome) : outcome_(outcome), odds_(outcome.classes) {}

  double value(Values eta, Values /*own*/) const override {
    double sum = 0;
    for (int i = 0; i < outcome_.rows(); ++i) sum += outcome_.weight(i) * logChance(eta, i);
    return sum;
  }

  double expand(Values eta, Values /*own*/, std::span<double> score,
                std::span<double> curvature) const override {
    const int rows = outcome_.rows();
    double sum = 0;
    for (int i = 0; i < rows; ++i) {
      const double weight = outcome_.weight(i);
      sum += weight * logChance(eta, i);
      for (int k = 0; k < outcome_.classes; ++k) {
        const double chance = odds_[k] / totalOdds_;
        score[k * rows + i] = weight * ((k == outcome_.y[i] ? 1 : 0) - chance);
        curvature[k * rows + i] = weight * chance * (1 - chance);
      }
    }
    return sum;
  }

 private:
  /// Of the row's own class. It leaves the odds of each class against the likeliest.
  double logChance(Values eta, int row) const {
    const int rows = outcome_.rows();
    double highest = eta[row];
    for (int k = 1; k < outcome_.classes; ++k) highest = std::max(highest, eta[k * rows + row]);
    totalOdds_ = 0;
    for (int k = 0; k < outcome_.classes; ++k) {
      const double gap = eta[k * rows + row] - highest;
      totalOdds_ += odds_[k] = gap == 0 ? 1 : std::exp(gap);
    }
    return eta[static_cast<int>(outcome_.y[row]) * rows + row] - highest - std::log(totalOdds_);
  }

  const Outcome& outcome_;
  mutable std::vector<double> odds_;
  mutable double totalOdds_ = 0;
};

/// Each class has its own linear predictor, and its chance is in proportion to exp(eta). Adding one number to
/// a column's coefficient in every class changes nothing, so the prior alone settles that.
class MultinomialFamily final : public ClassFamily {
 public:
  MultinomialFamily()
      : ClassFamily({.kind = OutcomeKind::category,
                     .hasClasses = true,
                     .predictorPerClass = true,
                     .separable = true,
                     .coupled = true,
                     .options = {"classes"}}) {}

  std::unique_ptr<Likelihood> likelihood(const Outcome& outcome) const override {
    return std::make_unique<MultinomialLikelihood>(outcome);
  }

  NullFit nullFit(const Outcome& outcome) const override {
    NullFit fit{classWeights(outcome)};
    for (double& intercept : fit.intercepts) intercept = std::log(std::max(intercept, 1e-3));
    const double common = average(fit.intercepts);
    for (double& intercept : fit.intercepts) intercept -= common;
    return fit;
  }

  double mean(Values eta, Values /*own*/) const override {
    return static_cast<double>(std::ranges::max_element(eta) - eta.begin());
  }

  std::vector<double> probabilities(Values eta, Values /*own*/) const override {
    const double highest = std::ranges::max(eta);
    std::vector<double> chances;
    double total = 0;
    for (const double value : eta) total += chances.emplace_back(std::exp(value - highest));
    for (double& chance : chances) chance /= total;
    return chances;
  }

 private:
  /// The mean of the standard errors bounds that of the mean, however the areas are correlated.
  void scoreRanking(const HeldOut& heldOut, ClassScores& scores) const override {
    const Outcome& outcome = heldOut.outcome;
    for (int k = 0; k < outcome.classes; ++k) {
      std::vector<double> isClass;
      for (const double y : outcome.y) isClass.push_back(y == k ? 1 : 0);
      const Score area = heldOut.rankNothing
                             ? Score{0.5, 0}
                             : areaUnderCurve(isClass, columnOf(*heldOut.probabilities, k), outcome.weights);
      scores.auc.estimate += area.estimate / outcome.classes;
      scores.auc.se += area.se / outcome.classes;
    }
  }
};

}  // namespace farrier
