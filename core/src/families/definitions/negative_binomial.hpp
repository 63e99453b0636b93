#pragma once

#include <map>
#include <numbers>

#include "families/definitions/poisson.hpp"

namespace farrier {

/// Beyond this log theta even the largest counts are Poisson.
inline constexpr double largestLogDispersion = 60;

/// The log probability of a count over that at a mean equal to it, with its slopes in eta. The plain formula
/// loses all its digits to cancellation when the count or theta is large.
inline RowTerms negativeBinomialTerms(double y, double logY, double eta, double theta, double logTheta) {
  // Far beyond any fit, and short of overflow.
  constexpr double largestGap = 300;
  if (y == 0) {
    const double odds = std::exp(std::min(eta - logTheta, largestGap));
    const double share = odds / (1 + odds);
    return {-theta * std::log1p(odds), -theta * share, theta * share / (1 + odds)};
  }
  // It is symmetric in y and theta, and the form that leads with the lesser is the exact one.
  const double sign = y <= theta ? 1 : -1;
  const double lesser = std::min(y, theta);
  const double share = lesser / (y + theta);
  const double gap = std::clamp(sign * (eta - logY), -largestGap, largestGap);
  const double growth = std::expm1(gap);
  const double slope = lesser * (1 - share) / (1 + share * growth);
  return {lesser * gap - (y + theta) * std::log1p(share * growth), -sign * slope * growth,
          slope * (1 + growth) / (1 + share * growth)};
}

/// log Gamma(x) less Stirling's formula.
inline double stirlingError(double x) {
  if (x > 30) return (1.0 / 12 - (1.0 / 360 - 1 / (1260 * x * x)) / (x * x)) / x;
  return logGamma(x) - (x - 0.5) * std::log(x) + x - std::log(2 * std::numbers::pi) / 2;
}

/// The log probability of a count at a mean equal to it.
inline double negativeBinomialPeak(double y, double theta) {
  if (y == 0) return 0;
  return stirlingError(y + theta) - stirlingError(theta) - stirlingError(y) -
         std::log(2 * std::numbers::pi * y * (1 + y / theta)) / 2;
}

/// Its one parameter is log theta, where the variance is mu + mu^2 / theta.
class NegativeBinomialLikelihood final : public RowLikelihood<NegativeBinomialLikelihood> {
 public:
  explicit NegativeBinomialLikelihood(const Outcome& outcome) : RowLikelihood(outcome) {
    for (int i = 0; i < outcome.rows(); ++i) {
      weightOfCount_[outcome.y[i]] += outcome.weight(i);
      logCounts_.push_back(std::log(outcome.y[i]));
    }
  }

  auto termsGiven(Values own) const {
    return [this, logTheta = own[0], theta = std::exp(own[0])](int i, double eta) {
      return negativeBinomialTerms(outcome.y[i], logCounts_[i], eta, theta, logTheta);
    };
  }

  double remainder(Values own) const override {
    if (std::abs(own[0]) > largestLogDispersion) return -infinity;
    const double theta = std::exp(own[0]);
    double sum = 0;
    for (const auto& [y, weight] : weightOfCount_) sum += weight * negativeBinomialPeak(y, theta);
    return sum;
  }

 private:
  std::map<double, double> weightOfCount_;
  std::vector<double> logCounts_;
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
          // The incomplete beta function is slow and inexact for a large theta.
          if (theta < 1e8) return betaCdf(theta, count + 1, theta / (theta + mean));
          if (mean < 1e5) return gammaQ(count + 1, mean);
          return std::erfc((mean - count - 0.5) / std::sqrt(2 * mean * (1 + mean / theta))) / 2;
        },
        level);
  }

  double draw(Values eta, const Noise& noise, Random& random) const override {
    return drawCount(std::exp(eta[0] + random.logGamma(std::exp(noise.own[0])) - noise.own[0]), random);
  }

  double logDensity(double y, Values eta, const Noise& noise) const override {
    const double theta = std::exp(noise.own[0]);
    return negativeBinomialPeak(y, theta) +
           negativeBinomialTerms(y, std::log(y), eta[0], theta, noise.own[0]).value;
  }
  double logConstant(double /*y*/, const Noise& /*noise*/) const override { return 0; }

  std::vector<Warning> doubts(const FittedRows& /*fitted*/) const override { return {}; }
};

}  // namespace farrier
