#pragma once

#include <optional>
#include <span>
#include <utility>
#include <vector>

namespace farrier {

/// Intervals for a new observation, whose distribution is the even mixture over draws s of
/// eta[s] + sigma[s] * noise. Solving for its quantiles adds no Monte Carlo error and needs no seed.
class NoiseInterval {
 public:
  /// The noise is Student's t with `df` degrees of freedom, or normal without.
  NoiseInterval(std::vector<double> sigma, std::optional<double> df, double level);

  std::pair<double, double> operator()(std::span<const double> eta) const;

 private:
  double noiseCdf(double z) const;
  double noiseDensity(double z) const;
  /// The lower end for `sign` * eta, so that either end is found in the tail that is computed accurately.
  double lowerEnd(std::span<const double> eta, double sign) const;

  std::vector<double> sigma_;
  std::optional<double> df_;
  double tail_;
  double logNormalizer_ = 0;
  double noiseQuantile_ = 0;
};

}  // namespace farrier
