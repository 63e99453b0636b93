#include <cmath>

#include "data/columns.hpp"
#include "data/standardize.hpp"
#include "kernel/bandwidth.hpp"
#include "kernel/centers.hpp"
#include "kernel/stages.hpp"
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

std::vector<double> chosenWidths(BandwidthRule rule, const Matrix& scaled, const Standardization& scaling,
                                 std::span<const double> y, std::span<const int> centers) {
  std::vector<double> widths = rule == BandwidthRule::median
                                   ? std::vector(scaled.columns, medianBandwidth(scaled, centers))
                                   : evidenceBandwidth(scaled, y, centers);
  for (int j = 0; j < scaled.columns; ++j) widths[j] = std::min(widths[j] * scaling.scale[j], ignoringWidth);
  for (const int j : scaling.constant) widths[j] = ignoringWidth;
  return widths;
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

  const std::vector<int> centers = chooseCenters(scaled, options.maxCenters);
  const auto* rule = std::get_if<BandwidthRule>(&options.bandwidth);
  plan.basis = {selectRows(options.x, centers), rule
                                                    ? chosenWidths(*rule, scaled, scaling, options.y, centers)
                                                    : givenWidths(options.bandwidth, scaled.columns)};
  return plan;
}

}  // namespace farrier
