#include "findings/unshrunk.hpp"

#include "data/standardize.hpp"
#include "families/small_fit.hpp"
#include "jobs/watch.hpp"
#include "numerics/moments.hpp"
#include "numerics/slices.hpp"
#include "numerics/vectors.hpp"

namespace farrier::findings {
namespace {

/// In multiplications for one Newton step. Beyond it, this aside would take longer than the fit.
constexpr double mostUnshrunkWork = 3e8;

/// It starts from the posterior mean. The family's own parameters stay there.
std::vector<double> maximumLikelihood(Matrix x, const Outcome& outcome, const LinearPredictor& linear) {
  const Standardization scaling = standardize(x, true, outcome.weights);
  SmallFit fit(definitionOf(outcome.family));
  fit.likelihood = fit.family.likelihood(outcome);
  fit.own = linear.parameters.value_or(std::vector<double>());
  const std::vector<double> baselines = linear.baselines.value_or(std::vector{linear.baseline});
  const std::vector<double> ones(x.rows, 1);
  std::vector<int> entries;
  for (int k = 0; k < std::ssize(baselines); ++k) {
    for (int i = 0; i < x.rows; ++i) fit.eta.push_back(baselines[k] + outcome.offsetAt(i));
    for (int j = 0; j < x.columns; ++j) {
      if (std::ranges::count(scaling.constant, j) > 0) continue;
      entries.push_back(k * x.columns + j);
      fit.directions.push_back({columnOf(x, j), k * ones.size()});
      fit.coefficients.push_back(linear.coefficients[entries.back()] * scaling.scale[j]);
    }
  }
  fit.move(fit.coefficients, fit.eta);
  for (std::size_t k = 0; k < baselines.size() && fit.family.traits.kind != OutcomeKind::time; ++k)
    fit.directions.push_back({ones, k * ones.size()});
  if (!fit.maximise()) return {};
  std::vector<double> estimates(linear.coefficients.size(), notANumber);
  for (int d = 0; d < std::ssize(entries); ++d) {
    // Columns that depend on one another have no estimates of their own.
    if (baselines.size() == 1 && fit.covariance(d, d) * outcome.totalWeight() > 1e7) continue;
    estimates[entries[d]] = fit.coefficients[d] / scaling.scale[entries[d] % x.columns];
  }
  return estimates;
}

}  // namespace

std::vector<double> unshrunkEstimates(const RegressionAnalysis& analysis) {
  const RegressionOptions& request = analysis.request;
  const RegressionFit& fit = analysis.fit;
  const Outcome outcome = outcomeOf(request, request.x.rows);
  const auto count = static_cast<double>(fit.coefficients.mean.size());
  if (outcome.totalWeight() < 10 * count || request.x.rows * square(count) > mostUnshrunkWork ||
      isSparse(request.x) || fit.clusters || fit.settings.noiseDf ||
      fit.settings.unpenalized.size() == fit.model.names.size())
    return {};
  constexpr int mostTables = 4;
  const int tables = request.imputations ? std::min(request.imputations->values.columns, mostTables) : 1;
  std::vector<double> mean(fit.coefficients.mean.size());
  for (int table = 0; table < tables; ++table) {
    checkpoint();
    Matrix x = request.x;
    for (int cell = 0; request.imputations && cell < request.imputations->values.rows; ++cell)
      x.values[static_cast<std::size_t>(request.imputations->cells[cell])] =
          request.imputations->values(cell, table);
    const std::vector<double> estimates = maximumLikelihood(std::move(x), outcome, *fit.model.linear);
    if (estimates.empty()) return {};
    addScaled(estimates, 1.0 / tables, mean);
  }
  // Each class is reported against the mean of them all.
  const int classes = static_cast<int>(mean.size()) / request.x.columns;
  for (int j = 0; j < request.x.columns && classes > 1; ++j) {
    double common = 0;
    for (int k = 0; k < classes; ++k) common += mean[k * request.x.columns + j] / classes;
    for (int k = 0; k < classes; ++k) mean[k * request.x.columns + j] -= common;
  }
  return mean;
}

}  // namespace farrier::findings
