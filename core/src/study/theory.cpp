#include "farrier/theory.hpp"

#include "farrier/shrink.hpp"
#include "jobs/watch.hpp"
#include "means/checks.hpp"
#include "numerics/scalar.hpp"
#include "support/checks.hpp"

namespace farrier {
namespace {

/// E[kappa | y] never rises with |y|, as the likelihood ratio is monotone, so it crosses one half once at
/// most. Each round tries a whole grid, because setting up the prior costs more than many values of y.
std::optional<double> halfShrinkage(const ShrinkageThresholdOptions& options) {
  constexpr int steps = 16;
  double logLow = std::log(1e-6);
  double logHigh = std::log(1e9);
  while (logHigh - logLow > 1e-6) {
    ShrinkOptions grid{.tau = options.tau, .prior = options.prior};
    for (int i = 0; i <= steps; ++i) grid.y.push_back(std::exp(std::lerp(logLow, logHigh, 1.0 * i / steps)));
    const std::vector<double> kappa = shrink(grid).shrinkage;
    const auto first = std::ranges::find_if(kappa, [](double value) { return value < 0.5; });
    if (first == kappa.begin() || first == kappa.end()) return std::nullopt;
    logLow = std::log(grid.y[first - kappa.begin() - 1]);
    logHigh = std::log(grid.y[first - kappa.begin()]);
  }
  return std::exp((logLow + logHigh) / 2);
}

}  // namespace

SparseRates sparseRates(const SparseRatesOptions& options, const OnProgress& onProgress) {
  const Watch watch(onProgress);
  const double n = options.n;
  const double signals = options.signals;
  require(n >= 2, "n", "at least 2", n);
  requireWithin("signals", signals, 1, n - 1);
  return {2 * signals * std::log(n / signals), std::sqrt(2 * std::log(n))};
}

ShrinkageThreshold shrinkageThreshold(const ShrinkageThresholdOptions& options,
                                      const OnProgress& onProgress) {
  const Watch watch(onProgress);
  ShrinkageThreshold threshold{.half = halfShrinkage(options)};
  if (options.tau <= 1) threshold.asymptotic = std::sqrt(2 * std::log(1 / options.tau));
  return threshold;
}

ShrinkagePosterior shrinkagePosterior(const ShrinkagePosteriorOptions& options,
                                      const OnProgress& onProgress) {
  const Watch watch(onProgress);
  const auto& [prior, tau, y, kappa] = options;
  const ShrinkResult given = shrink({.y = {y}, .tau = tau, .prior = prior});
  ShrinkagePosterior posterior{priorDensity({.prior = prior, .tau = tau, .kappa = kappa}).kappa,
                               given.shrinkage[0]};
  for (std::size_t i = 0; i < kappa.size(); ++i) {
    // Given kappa, y is N(0, 1 / kappa). Logs keep a tiny prior and a huge ratio from making 0 times
    // infinity.
    const double logLikelihood = (std::log(kappa[i]) - kappa[i] * square(y) - logTwoPi) / 2;
    posterior.density[i] = std::exp(std::log(posterior.density[i]) + logLikelihood - given.logMarginal[0]);
  }
  return posterior;
}

std::vector<double> laplaceMode(const LaplaceModeOptions& options, const OnProgress& onProgress) {
  const Watch watch(onProgress);
  requireData("y", options.y);
  means::requireTau(options.tau);
  const double penalty = 1 / options.tau;
  std::vector<double> mode = options.y;
  for (double& value : mode) value -= std::clamp(value, -penalty, penalty);
  return mode;
}

}  // namespace farrier
