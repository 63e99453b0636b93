#pragma once

#include "families/definitions/gaussian.hpp"
#include "numerics/special.hpp"

namespace farrier {

/// Gaussian given a scale for each row. The sampler works through those, so the only likelihood that it is
/// asked for is that of its lasso.
class StudentTFamily final : public GaussianFamily {
 public:
  StudentTFamily()
      : GaussianFamily({.kind = OutcomeKind::measurement,
                        .hasSigma = true,
                        .gaussianGiven = GaussianGiven::noiseScales,
                        .lassoFamily = Family::gaussian,
                        .options = {"offset", "cluster", "sigma", "sigmaPrior", "noiseDf"}}) {}

  /// A row that counts w times has the sum of w such weights.
  LatentRow drawLatent(const Outcome& outcome, int row, double /*eta*/, double error,
                       Random& random) const override {
    return {random.gamma(outcome.weight(row) * (outcome.noiseDf + 1) / 2) /
            ((outcome.noiseDf + square(error)) / 2)};
  }

  PredictiveInterval predictive(const NoiseDraws& noise, double level) const override {
    return NoiseInterval(noise.sigma, noise.df, level);
  }

  double draw(Values eta, const Noise& noise, Random& random) const override {
    return eta[0] + noise.sigma * random.studentT(noise.df);
  }

  double logDensity(double y, Values eta, const Noise& noise) const override {
    return -(noise.df + 1) / 2 * std::log1p(square((y - eta[0]) / noise.sigma) / noise.df) -
           std::log(noise.sigma);
  }
  double logConstant(double /*y*/, const Noise& noise) const override {
    return -logBeta(noise.df / 2, 0.5) - std::log(noise.df) / 2;
  }
};

}  // namespace farrier
