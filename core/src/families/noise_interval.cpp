#include "families/noise_interval.hpp"

#include <algorithm>
#include <cmath>

#include "numerics/scalar.hpp"
#include "numerics/special.hpp"

namespace farrier {
namespace {

/// The root in [low, high] of an increasing function, by Newton's method. It bisects when a step would leave
/// the bracket, as one does where the density vanishes between the components of a mixture.
double solve(auto valueAndSlope, double low, double high) {
  const double tolerance = 1e-7 * (high - low);
  double x = (low + high) / 2;
  for (int iteration = 0; iteration < 100; ++iteration) {
    const auto [value, slope] = valueAndSlope(x);
    (value < 0 ? low : high) = x;
    double next = x - value / slope;
    if (!(next >= low && next <= high)) next = (low + high) / 2;
    if (std::abs(next - x) <= tolerance) return next;
    x = next;
  }
  return x;
}

}  // namespace

NoiseInterval::NoiseInterval(std::vector<double> sigma, std::optional<double> df, double level)
    : sigma_(std::move(sigma)), df_(df), tail_((1 - level) / 2) {
  if (df) logNormalizer_ = -logBeta(*df / 2, 0.5) - std::log(*df) / 2;
  double low = -1;
  while (noiseCdf(low) > tail_) low *= 2;
  noiseQuantile_ = solve([&](double z) { return std::pair(noiseCdf(z) - tail_, noiseDensity(z)); }, low, 0);
}

double NoiseInterval::noiseCdf(double z) const {
  if (!df_) return normalCdf(z);
  const double beyond = betaCdf(*df_ / 2, 0.5, *df_ / (*df_ + z * z)) / 2;
  return z < 0 ? beyond : 1 - beyond;
}

double NoiseInterval::noiseDensity(double z) const {
  return df_ ? std::exp(logNormalizer_ - (*df_ + 1) / 2 * std::log1p(z * z / *df_)) : normalDensity(z);
}

double NoiseInterval::lowerEnd(std::span<const double> eta, double sign) const {
  // The mixture's quantile lies between the least and the greatest of its components' quantiles.
  const int count = static_cast<int>(eta.size());
  double low = infinity;
  double high = -infinity;
  for (int s = 0; s < count; ++s) {
    const double quantile = sign * eta[s] + sigma_[s] * noiseQuantile_;
    low = std::min(low, quantile);
    high = std::max(high, quantile);
  }
  const auto excess = [&](double y) {
    double cdf = 0;
    double density = 0;
    for (int s = 0; s < count; ++s) {
      const double z = (y - sign * eta[s]) / sigma_[s];
      cdf += noiseCdf(z);
      density += noiseDensity(z) / sigma_[s];
    }
    return std::pair(cdf - tail_ * count, density);
  };
  return std::isfinite(high - low) ? solve(excess, low, high) : notANumber;
}

std::pair<double, double> NoiseInterval::operator()(std::span<const double> eta) const {
  return {lowerEnd(eta, 1), -lowerEnd(eta, -1)};
}

}  // namespace farrier
