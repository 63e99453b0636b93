#pragma once

#include <set>

#include "data/columns.hpp"
#include "families/calibration.hpp"
#include "families/definition.hpp"
#include "families/noise_interval.hpp"
#include "families/shapes.hpp"
#include "numerics/moments.hpp"
#include "numerics/quantiles.hpp"
#include "support/phrase.hpp"

namespace farrier {

/// With sigma = 1.
class GaussianLikelihood final : public RowLikelihood<GaussianLikelihood> {
 public:
  using RowLikelihood::RowLikelihood;

  auto termsGiven(Values /*own*/) const {
    return [this](int i, double eta) {
      const double error = outcome.y[i] - eta;
      return RowTerms{-error * error / 2, error, 1};
    };
  }
};

class GaussianFamily : public FamilyDefinition {
 public:
  GaussianFamily()
      : FamilyDefinition({.kind = OutcomeKind::measurement,
                          .hasSigma = true,
                          .gaussianGiven = GaussianGiven::nothing,
                          .options = {"offset", "cluster", "sigma", "sigmaPrior"}}) {}

  void check(Outcome& outcome) const override {
    std::vector<double> counted;
    for (int i = 0; i < outcome.rows(); ++i) {
      if (outcome.weight(i) > 0) counted.push_back(outcome.y[i] - outcome.offsetAt(i));
    }
    requireVaried(counted);
  }

  std::unique_ptr<Likelihood> likelihood(const Outcome& outcome) const override {
    return std::make_unique<GaussianLikelihood>(outcome);
  }

  NullFit nullFit(const Outcome& outcome) const override {
    const double offset = outcome.offset.empty() ? 0 : average(outcome.offset, outcome.weights);
    return {{average(outcome.y, outcome.weights) - offset}};
  }

  double information(const Outcome& outcome) const override { return outcome.totalWeight(); }

  double mean(Values eta, Values /*own*/) const override { return eta[0]; }

  PredictiveInterval predictive(const NoiseDraws& noise, double level) const override {
    return NoiseInterval(noise.sigma, std::nullopt, level);
  }

  double draw(Values eta, const Noise& noise, Random& random) const override {
    return eta[0] + noise.sigma * random.normal();
  }

  double logDensity(double y, Values eta, const Noise& noise) const override {
    return -(square((y - eta[0]) / noise.sigma) + logTwoPi) / 2 - std::log(noise.sigma);
  }

  Scored score(const HeldOut& heldOut) const override {
    const Outcome& outcome = heldOut.outcome;
    const Linearized error = rootMeanSquaredError(outcome.y, heldOut.mean, outcome.weights);
    return {NumericScores{toScore(error),
                          toScore(rSquared(outcome.y, heldOut.mean, outcome.weights)),
                          {},
                          calibrationSlope(heldOut, Family::gaussian, [](double mean) { return mean; })},
            error};
  }

  std::vector<Warning> doubts(const FittedRows& fitted) const override {
    const std::vector<double>& y = fitted.outcome.y;
    const auto distinct = looksLikeClasses(y) ? std::set(y.begin(), y.end()).size() : 0;
    if (distinct == 2)
      return {{"looks-like-classes", phrase("The outcome has only two values, but was fitted as a "
                                            "measurement. Use the `family` logistic.")}};
    if (distinct > 0) {
      return {
          {"looks-like-classes",
           phrase("The outcome has only {} whole values, but was fitted as a measurement. If they are "
                  "grades, use the `family` ordinal; if codes for classes, multinomial; if counts, poisson.",
                  distinct)}};
    }
    if (!looksLikeCounts(y)) return {};
    return {{"looks-like-counts",
             phrase("The outcome looks like counts, whose noise grows with their size, but was fitted as a "
                    "measurement. Use the `family` negative-binomial or poisson.")}};
  }

 protected:
  explicit GaussianFamily(FamilyTraits traits) : FamilyDefinition(std::move(traits)) {}
};

}  // namespace farrier
