#include <cmath>

#include "data/columns.hpp"
#include "data/standardize.hpp"
#include "kernel/bandwidth.hpp"
#include "kernel/centers.hpp"
#include "kernel/stages.hpp"
#include "kernel/warp.hpp"
#include "model/kernel_basis.hpp"
#include "numerics/slices.hpp"
#include "support/checks.hpp"

namespace farrier {
namespace {

constexpr int mostCenters = 1000;
constexpr int mostColumns = 1000;
/// Of the design: rows times kernels.
constexpr double mostEntries = 2e7;
/// So wide that no value of a column that was constant can matter.
constexpr double ignoringWidth = 1e100;

/// In log likelihood: what a warp must gain over the inputs as they are.
constexpr double leastWarpGain = 1;

KernelSettings resolveSettings(const KernelOptions& options) {
  requireWithin("maxCenters", options.maxCenters, 2, mostCenters);
  requireProbability("level", options.level);
  KernelSettings settings{.method = options.method,
                          .bandwidth = options.bandwidth,
                          .maxCenters = options.maxCenters,
                          .level = options.level,
                          .seed = options.seed,
                          .version = version()};
  if (options.method == KernelMethod::horseshoe) {
    const RegressionOptions defaults;
    settings.chains = options.chains.value_or(defaults.chains);
    settings.targetEss = options.targetEss.value_or(defaults.targetEss);
    settings.tauScale = options.tauScale;
    // A prior that expects few kernels smooths too much, and the bands then hold too little of the curve.
    if (!settings.tauScale && choosesByEvidence(settings)) settings.tauScale = 1;
  } else if (options.tauScale) {
    refuse("tauScale", "left out under \"rvm\", which has no global scale", show(*options.tauScale));
  } else if (options.chains || options.targetEss) {
    refuse(options.chains ? "chains" : "targetEss", "left out under \"rvm\", which does not sample",
           show(options.chains ? *options.chains : *options.targetEss));
  }
  return settings;
}

void requireSize(const KernelOptions& options) {
  if (options.x.columns > mostColumns) {
    refuse("x", "at most " + show(mostColumns) + " columns wide", show(options.x.columns), "too-large");
  }
  if (static_cast<double>(options.x.rows) * std::min(options.x.rows, options.maxCenters) > mostEntries) {
    refuseThat(phrase("The rows times `maxCenters`"), "at most " + show(mostEntries),
               show(options.x.rows) + " rows and " + show(options.maxCenters), "too-large");
  }
}

std::vector<double> givenWidths(const Bandwidth& bandwidth, int columns) {
  const auto* common = std::get_if<double>(&bandwidth);
  const auto widths = common ? std::vector(columns, *common) : std::get<std::vector<double>>(bandwidth);
  if (widths.size() != columns) {
    refuse("bandwidth", "one number, or one for each of the " + show(columns) + " columns of x",
           "a list of " + std::to_string(widths.size()));
  }
  for (const double width : widths) {
    requirePositive("bandwidth", width);
    requireWithin("bandwidth", width, 1 / ignoringWidth, ignoringWidth);
  }
  return widths;
}

struct WeighedBasis {
  KernelBasis basis;
  double evidence = 0;
};

WeighedBasis basisUnder(const std::optional<Warp>& warp, const KernelOptions& options) {
  Matrix scaled = warped(options.x, warp);
  const Standardization scaling = standardize(scaled);
  const std::vector<int> centers = chooseCenters(scaled, options.maxCenters);
  KernelBasis basis{.centers = selectRows(options.x, centers), .warp = warp};
  const auto* rule = std::get_if<BandwidthRule>(&options.bandwidth);
  if (!rule) {
    basis.widths = givenWidths(options.bandwidth, scaled.columns);
    return {basis};
  }
  const auto [widths, evidence] =
      *rule == BandwidthRule::median
          ? WeighedWidths{std::vector(scaled.columns, medianBandwidth(scaled, centers))}
          : evidenceBandwidth(scaled, options.y, centers);
  for (int j = 0; j < scaled.columns; ++j)
    basis.widths.push_back(std::min(widths[j] * scaling.scale[j], ignoringWidth));
  for (const int j : scaling.constant) basis.widths[j] = ignoringWidth;
  return {basis, evidence};
}

/// The evidence picks the width that fits best, under which the bands take no account of what it smooths
/// away. Narrower kernels restore their coverage. Kernels much closer together than their width then add
/// nothing but time to a sampler.
void adaptForSampling(KernelBasis& basis) {
  constexpr double closestInWidths = 0.15;
  if (basis.widths.size() > 1) return;
  // A warp leaves a curve so smooth that the evidence picks a width of most of its range. Only a handful of
  // doses still need kernels that reach from one to the next.
  constexpr int fewDoses = 20;
  basis.widths[0] *= basis.warp && basis.centers.rows > fewDoses ? 0.35 : 0.55;
  const std::vector<int> kept =
      chooseCenters(warped(basis.centers, basis.warp), basis.centers.rows, closestInWidths * basis.widths[0]);
  basis.centers = selectRows(basis.centers, kept);
}

}  // namespace

KernelPlan planKernel(const KernelOptions& options) {
  KernelPlan plan{.names = checkRegressionData(options.x, options.y, options.names),
                  .settings = resolveSettings(options)};
  requireSize(options);
  Matrix scaled = options.x;
  const Standardization scaling = standardize(scaled);
  if (scaling.constant.size() == scaled.columns) {
    refuse("x", "at least two different points", "the same point in every row", "invalid-data");
  }
  warnOfConstantColumns(scaling, plan.names, plan.warnings);

  WeighedBasis best = basisUnder(std::nullopt, options);
  best.evidence += leastWarpGain;
  for (const Warp& warp :
       choosesByEvidence(plan.settings) ? candidateWarps(options.x) : std::vector<Warp>()) {
    if (WeighedBasis other = basisUnder(warp, options); other.evidence > best.evidence)
      best = std::move(other);
  }
  plan.basis = std::move(best.basis);
  if (choosesByEvidence(plan.settings) && options.method == KernelMethod::horseshoe)
    adaptForSampling(plan.basis);
  return plan;
}

}  // namespace farrier
