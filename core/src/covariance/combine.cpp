#include <cmath>
#include <utility>

#include "covariance/estimate.hpp"
#include "covariance/filled_cells.hpp"
#include "covariance/inflation.hpp"
#include "data/columns.hpp"
#include "numerics/inverse.hpp"
#include "numerics/ordering.hpp"

namespace farrier {
namespace {

/// A column with less than this share of its variance left, given the others, draws a warning.
constexpr double leastUnexplained = 1e-4;

Estimate estimateBy(const CovariancePlan& plan, const CovarianceData& data, Parts parts) {
  switch (plan.settings.method) {
    case CovarianceMethod::horseshoe:
      return data.hasGaps ? chainEstimate(data, plan, parts) : choleskyEstimate(data, plan, parts);
    case CovarianceMethod::lassoCholesky:
      return choleskyEstimate(data, plan, parts);
    case CovarianceMethod::modelAverage:
      return averageEstimate(data, plan, parts);
    default:
      return graphEstimate(data, plan, parts);
  }
}

std::vector<Edge> nonzeroEntries(const Matrix& precision) {
  std::vector<Edge> edges;
  for (int to = 0; to < precision.columns; ++to) {
    for (int from = 0; from < to; ++from) {
      if (precision(from, to) != 0) edges.push_back({from, to});
    }
  }
  return edges;
}

std::vector<Edge> byStrength(std::vector<Edge> edges, const Matrix& partialCorrelation) {
  std::vector<double> strengths;
  for (Edge& edge : edges) {
    edge.partialCorrelation = partialCorrelation(edge.from, edge.to);
    strengths.push_back(std::abs(edge.partialCorrelation));
  }
  std::vector<Edge> sorted;
  for (const int i : largestFirst(strengths, static_cast<int>(edges.size()))) sorted.push_back(edges[i]);
  return sorted;
}

void warnOfDependence(const Matrix& precision, CovarianceFit& fit) {
  std::vector<int> determined;
  for (int j = 0; j < precision.columns; ++j) {
    if (precision(j, j) * leastUnexplained > 1) determined.push_back(j);
  }
  if (determined.empty()) return;
  fit.warnings.push_back(
      {"nearly-singular",
       "The other columns determine " + listNames(determined, fit.names) +
           " almost exactly, so the precision and the partial correlations are unreliable. "
           "If one column is computed from others, leave it out; otherwise add rows."});
}

}  // namespace

CovarianceFit combineCovariance(const CovarianceOptions& options, const CovariancePlan& plan,
                                const std::vector<CovariancePart>& parts) {
  const CovarianceData data(options);
  Estimate estimate = estimateBy(plan, data, parts);
  const Matrix& precision = estimate.normal.precision;
  const Matrix covariance = unlessSingular(inverseOf(precision));
  std::vector<double> mean = data.scaling.center;
  std::vector<double> inverseScale = data.scaling.scale;
  for (int j = 0; j < mean.size(); ++j) {
    mean[j] += data.scaling.scale[j] * estimate.normal.mean[j];
    inverseScale[j] = 1 / data.scaling.scale[j];
  }
  CovarianceFit fit{.names = data.names,
                    .mean = std::move(mean),
                    .covariance = rescaled(covariance, data.scaling.scale),
                    .precision = rescaled(precision, inverseScale),
                    .correlation = normalized(covariance, 1),
                    .partialCorrelation = normalized(precision, -1),
                    .inclusion = std::move(estimate.inclusion),
                    .settings = plan.settings,
                    .warnings = std::move(estimate.warnings)};
  fit.edges =
      byStrength(estimate.edges ? *estimate.edges : nonzeroEntries(precision), fit.partialCorrelation);
  fit.model = {
      .kind = "covariance", .names = fit.names, .normal = MultivariateNormal{fit.mean, fit.covariance}};
  const bool isShrunk = plan.settings.method == CovarianceMethod::horseshoe ||
                        plan.settings.method == CovarianceMethod::lassoCholesky ||
                        plan.settings.method == CovarianceMethod::modelAverage;
  fit.model.normal->inflation = inflationInNewRows(data.scaled, estimate.normal, isShrunk);
  fit.settings.ridge = estimate.ridge;
  warnOfDependence(precision, fit);
  if (!estimate.settled) {
    fit.warnings.push_back(
        {"not-converged",
         "The estimate was still moving after the last step of EM, as happens when much is "
         "missing. Leave out the columns with most gaps."});
  }
  if (data.hasGaps) {
    fit.filled = filledCells(data, estimate.gaps, *plan.settings.level);
    warnOfGaps(data, fit.warnings);
  }
  return fit;
}

}  // namespace farrier
