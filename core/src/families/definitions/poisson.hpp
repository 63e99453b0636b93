#pragma once

#include "families/calibration.hpp"
#include "families/count_interval.hpp"
#include "families/definition.hpp"
#include "numerics/scalar.hpp"
#include "numerics/special.hpp"
#include "numerics/vectors.hpp"
#include "support/checks.hpp"

namespace farrier {

class PoissonLikelihood final : public RowLikelihood<PoissonLikelihood> {
 public:
  explicit PoissonLikelihood(const Outcome& outcome)
      : RowLikelihood(outcome), scores_(outcome.y.size()), means_(outcome.y.size()) {
    for (const double y : outcome.y) logY_.push_back(y > 0 ? std::log(y) : 0);
  }

  /// Measured from a perfect fit, or huge counts would leave no digits for the differences that matter.
  auto termsGiven(Values /*own*/) const {
    return [this](int i, double eta) {
      const double mean = std::exp(eta);
      const double y = outcome.y[i];
      return RowTerms{y * (eta - logY_[i]) + (y - mean), y - mean, mean};
    };
  }

  double value(Values eta, Values own) const override {
    if (!outcome.weights.empty()) return RowLikelihood::value(eta, own);
    return expand(eta, own, scores_, means_);
  }

  double expand(Values eta, Values own, std::span<double> score, std::span<double> curvature) const override {
    if (!outcome.weights.empty()) return RowLikelihood::expand(eta, own, score, curvature);
    std::ranges::copy(eta, curvature.begin());
    exponentiate(curvature);
    double sum = 0;
    for (std::size_t i = 0; i < eta.size(); ++i) {
      score[i] = outcome.y[i] - curvature[i];
      sum += outcome.y[i] * (eta[i] - logY_[i]) + score[i];
    }
    return sum;
  }

 private:
  std::vector<double> logY_;
  mutable std::vector<double> scores_, means_;
};

class PoissonFamily : public FamilyDefinition {
 public:
  PoissonFamily() : FamilyDefinition({.kind = OutcomeKind::count}) {}

  void check(Outcome& outcome) const override {
    requireEach("y", outcome.y, "a count: a whole number from 0 to 1e15", isCount);
    if (totalCount(outcome) == 0) refuse("y", "above 0 in some row", "0 in every row", "invalid-data");
  }

  std::unique_ptr<Likelihood> likelihood(const Outcome& outcome) const override {
    return std::make_unique<PoissonLikelihood>(outcome);
  }

  NullFit nullFit(const Outcome& outcome) const override {
    double exposure = 0;
    for (int i = 0; i < outcome.rows(); ++i) exposure += outcome.weight(i) * std::exp(outcome.offsetAt(i));
    return {{std::log(std::max(totalCount(outcome), 1e-3) / exposure)}};
  }

  double mean(Values eta, Values /*own*/) const override { return std::exp(eta[0]); }

  PredictiveInterval predictive(const NoiseDraws& /*noise*/, double level) const override {
    return countInterval([](double count, double mean, int /*draw*/) { return gammaQ(count + 1, mean); },
                         level);
  }

  double draw(Values eta, const Noise& /*noise*/, Random& random) const override {
    return drawCount(std::exp(eta[0]), random);
  }

  double logDensity(double y, Values eta, const Noise& /*noise*/) const override {
    return y * eta[0] - std::exp(eta[0]);
  }
  double logConstant(double y, const Noise& /*noise*/) const override { return -logGamma(y + 1); }

  int kindOfRow(const Outcome& outcome, int row) const override { return outcome.y[row] > 0 ? 1 : 0; }
  int firstNeededKind(const Outcome& /*outcome*/) const override { return 1; }

  /// The Poisson deviance judges the mean alone, so it serves however dispersed the counts are.
  Scored score(const HeldOut& heldOut) const override {
    const Outcome& outcome = heldOut.outcome;
    std::vector<double> deviances;
    for (int i = 0; i < outcome.rows(); ++i) {
      const double y = outcome.y[i];
      const double mean = std::max(heldOut.mean[i], 1e-15);
      deviances.push_back(2 * ((y > 0 ? y * std::log(y / mean) : 0) + mean - y));
    }
    const Linearized deviance = meanLoss(deviances, outcome.weights);
    return {NumericScores{toScore(rootMeanSquaredError(outcome.y, heldOut.mean, outcome.weights)),
                          toScore(rSquared(outcome.y, heldOut.mean, outcome.weights)), toScore(deviance),
                          calibrationSlope(heldOut, Family::poisson, logOfChance)},
            deviance};
  }

  /// Each row's Pearson statistic has mean 1 and variance 2 + 1 / mu. The excess must be both sure and large.
  std::vector<Warning> doubts(const FittedRows& fitted) const override {
    const Outcome& outcome = fitted.outcome;
    double pearson = 0;
    double variance = 0;
    for (int i = 0; i < outcome.rows(); ++i) {
      const double mean = std::max(std::exp(fitted.eta[i]), 1e-15);
      pearson += outcome.weight(i) * square(outcome.y[i] - mean) / mean;
      variance += outcome.weight(i) * (2 + 1 / mean);
    }
    const double freedom =
        std::max(outcome.totalWeight() - fitted.effectiveParameters, outcome.totalWeight() / 2);
    if (pearson < 1.3 * freedom || pearson < freedom + 4 * std::sqrt(variance)) return {};
    return {
        {"overdispersed",
         phrase("The counts vary {} times as much about the fit as Poisson counts would, so the intervals "
                "are too narrow and some effects may be false. Use the `family` negative-binomial.",
                show(pearson / freedom, 2))}};
  }

 protected:
  explicit PoissonFamily(FamilyTraits traits) : FamilyDefinition(std::move(traits)) {}

  /// Infinite if it would be too large to be a count.
  static double drawCount(double mean, Random& random) {
    return mean < 1e15 ? random.poisson(mean) : infinity;
  }

 private:
  static double totalCount(const Outcome& outcome) {
    double sum = 0;
    for (int i = 0; i < outcome.rows(); ++i) sum += outcome.weight(i) * outcome.y[i];
    return sum;
  }
};

}  // namespace farrier
