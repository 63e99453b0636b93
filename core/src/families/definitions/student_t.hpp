#pragma once

#include "families/definitions/gaussian.hpp"

namespace farrier {

/// Gaussian given a scale for each row. The sampler works through those, so the only likelihood that it is
/// asked for is that of its lasso.
class StudentTFamily final : public GaussianFamily {
 public:
  StudentTFamily()
      : GaussianFamily({.hasSigma = true,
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
};

}  // namespace farrier
