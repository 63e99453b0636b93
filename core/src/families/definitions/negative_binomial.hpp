#pragma once

#include <map>

#include "families/definitions/poisson.hpp"

namespace farrier {

/// Beyond this log theta the counts are Poisson for any purpose, and the gamma functions lose their digits.
inline constexpr double largestLogDispersion = 18;

/// Its one parameter is log theta, where the variance is mu + mu^2 / theta.
class NegativeBinomialLikelihood final : public RowLikelihood<NegativeBinomialLikelihood> {
 public:
  explicit NegativeBinomialLikelihood(const Outcome& outcome) : RowLikelihood(outcome) {
    for (int i = 0; i < outcome.rows(); ++i) {
      if (outcome.y[i] > 0) weightOfCount_[outcome.y[i]] += outcome.weight(i);
    }
    for (const auto& [y, weight] : weightOfCount_) logFactorials_ += weight * logGamma(y + 1);
  }

  /// With q = mu / (mu + theta), these are y log q + theta log(1 - q).
  auto termsGiven(Values own) const {
    return [this, logTheta = own[0], theta = std::exp(own[0])](int i, double eta) {
      const double y = outcome.y[i];
      const double logOdds = eta - logTheta;
      const double odds = std::exp(-std::abs(logOdds));
      const double lesser = odds / (1 + odds);
      const double surprises = logOdds > 0 ? theta : y;
      const double excess = surprises - (y + theta) * lesser;
      return RowTerms{-(y + theta) * std::log1p(odds) - surprises * std::abs(logOdds),
                      logOdds > 0 ? -excess : excess, (y + theta) * lesser * (1 - lesser)};
    };
  }

  double remainder(Values own) const override {
    if (std::abs(own[0]) > largestLogDispersion) return -infinity;
    const double theta = std::exp(own[0]);
    const double atZero = logGamma(theta);
    double sum = -logFactorials_;
    for (const auto& [y, weight] : weightOfCount_) sum += weight * (logGamma(y + theta) - atZero);
    return sum;
  }

 private:
  std::map<double, double> weightOfCount_;
  double logFactorials_ = 0;
};

class NegativeBinomialFamily final : public PoissonFamily {
 public:
  NegativeBinomialFamily()
      : PoissonFamily({.kind = OutcomeKind::count, .options = {"offset", "cluster", "dispersion"}}) {}

  std::unique_ptr<Likelihood> likelihood(const Outcome& outcome) const override {
    return std::make_unique<NegativeBinomialLikelihood>(outcome);
  }

  /// Theta by the method of moments.
  NullFit nullFit(const Outcome& outcome) const override {
    NullFit fit = PoissonFamily::nullFit(outcome);
    double excess = 0;
    double squares = 0;
    for (int i = 0; i < outcome.rows(); ++i) {
      const double mean = std::exp(fit.intercepts[0] + outcome.offsetAt(i));
      excess += outcome.weight(i) * (square(outcome.y[i] - mean) - mean);
      squares += outcome.weight(i) * square(mean);
    }
    fit.own = {-std::log(std::clamp(excess / squares, 0.01, 100.0))};
    return fit;
  }

  std::vector<std::string> ownNames(int /*classes*/) const override { return {"dispersion"}; }

  /// 1 / sqrt(theta) is exponential with mean 1, so the prior's mode is at the Poisson.
  double ownLogPrior(Values own, double /*precision*/) const override {
    return std::abs(own[0]) > largestLogDispersion ? -infinity : -own[0] / 2 - std::exp(-own[0] / 2);
  }

  std::vector<double> reported(Values own, double /*shift*/) const override { return {std::exp(own[0])}; }

  PredictiveInterval predictive(const NoiseDraws& noise, double level) const override {
    return countInterval(
        [logThetas = noise.own.values](double count, double mean, int draw) {
          const double theta =
              std::exp(std::clamp(logThetas[draw], -largestLogDispersion, largestLogDispersion));
          return betaCdf(theta, count + 1, theta / (theta + mean));
        },
        level);
  }

  double draw(Values eta, const Noise& noise, Random& random) const override {
    return drawCount(std::exp(eta[0] + random.logGamma(std::exp(noise.own[0])) - noise.own[0]), random);
  }

  double logDensity(double y, Values eta, const Noise& noise) const override {
    const double theta = std::exp(noise.own[0]);
    const double logOdds = eta[0] - noise.own[0];
    return (y > 0 ? logGamma(y + theta) - logGamma(theta) : 0) - y * softplus(-logOdds) -
           theta * softplus(logOdds);
  }

  std::vector<Warning> doubts(const FittedRows& /*fitted*/) const override { return {}; }
};

}  // namespace farrier
