#include <utility>

#include "kernel/projection.hpp"
#include "kernel/stages.hpp"
#include "model/kernel_basis.hpp"
#include "model/ranges.hpp"
#include "numerics/moments.hpp"
#include "numerics/quantiles.hpp"
#include "numerics/scalar.hpp"
#include "numerics/vectors.hpp"
#include "support/phrase.hpp"

namespace farrier {
namespace {

/// Below this many times the floor, the noise is set by the floor and not by the data.
constexpr double nearFloor = 2;

void addWarnings(KernelFit& fit, std::span<const double> y) {
  if (!fit.converged) {
    fit.warnings.push_back(
        {"not-converged", phrase("The fit did not converge. Try another `bandwidth`, and compare.")});
  }
  if (square(fit.sigma) < square(nearFloor * leastNoise) * sampleVariance(y)) {
    fit.warnings.push_back(
        {"interpolates",
         phrase("The curve passes almost exactly through every point. If y is noisy, the bands are "
                "too narrow: use a wider `bandwidth` or a lower `maxCenters`.")});
  }
}

/// In several dimensions every new point is some way from the centres, as the training rows were.
Unexplored unexploredOf(const KernelBasis& basis, const KernelOptions& options, double sigma) {
  Unexplored unexplored{std::sqrt(std::max(sampleVariance(options.y) - square(sigma), 0.0))};
  if (options.x.columns == 1) return unexplored;
  std::vector<double> shares = unexploredShares(basis, basis.centers, true);
  std::ranges::sort(shares);
  unexplored.usualShare = quantileOfSorted(shares, 0.9);
  return unexplored;
}

}  // namespace

RegressionOptions kernelRegression(const KernelOptions& options, const KernelPlan& plan) {
  RegressionOptions regression{
      .x = kernelColumns(plan.basis, options.x),
      .y = options.y,
      .tauScale = plan.settings.tauScale,
      .sigmaPrior = SigmaPrior{.shape = 1e-6, .scale = square(leastNoise) * sampleVariance(options.y)},
      .chains = *plan.settings.chains,
      .seed = plan.settings.seed,
      .targetEss = *plan.settings.targetEss};
  regression.groups.emplace();
  regression.settleBorderline = false;
  return regression;
}

KernelFit finishKernel(const KernelOptions& options, KernelPlan plan, const KernelWeights& weights) {
  const LinearPredictor& linear = weights.linear;
  KernelFit fit{.bandwidth = plan.basis.widths,
                .centers = plan.basis.centers,
                .weights = linear.coefficients,
                .intercept = linear.baseline - dot(linear.center, linear.coefficients),
                .sigma = weights.sigma,
                .converged = weights.converged,
                .model = {.kind = "kernel",
                          .names = plan.names,
                          .kernel = plan.basis,
                          .linear = linear,
                          .ranges = rangesOf(options.x)},
                .settings = std::move(plan.settings),
                .warnings = std::move(plan.warnings)};
  fit.warp = plan.basis.warp;
  // The centres of the relevance vector machine are few, and do not show where the data are.
  if (choosesByEvidence(fit.settings) && fit.settings.method == KernelMethod::horseshoe)
    fit.model.kernel->unexplored = unexploredOf(plan.basis, options, fit.sigma);
  fit.fitted = predict({.model = fit.model, .x = options.x, .level = fit.settings.level});
  if (!fit.converged) fit.model.converged = false;
  addWarnings(fit, options.y);
  return fit;
}

}  // namespace farrier
