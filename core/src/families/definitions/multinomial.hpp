#pragma once

#include <algorithm>
#include <cmath>

#include "families/classes.hpp"
#include "families/multinomial_likelihood.hpp"
#include "numerics/moments.hpp"
#include "numerics/slices.hpp"

namespace farrier {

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
