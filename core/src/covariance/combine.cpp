#include <cmath>
#include <utility>

#include "covariance/estimate.hpp"
#include "data/columns.hpp"
#include "farrier/error.hpp"
#include "numerics/inverse.hpp"
#include "numerics/ordering.hpp"

namespace farrier {
namespace {

/// A column with less than this share of its variance left, given the others, draws a warning.
constexpr double leastUnexplained = 1e-4;

Estimate estimateBy(const CovarianceSettings& settings, const CovarianceData& data, Parts parts) {
  switch (settings.method) {
    case CovarianceMethod::horseshoe:
    case CovarianceMethod::lassoCholesky:
      return choleskyEstimate(data, settings, parts);
    case CovarianceMethod::modelAverage:
      return averageEstimate(data, parts);
    default:
      return graphEstimate(data, settings, parts);
  }
}

/// Multiplies row and column j by factor(j).
Matrix rescaled(Matrix matrix, auto factor) {
  std::vector<double> factors;
  for (int j = 0; j < matrix.columns; ++j) factors.push_back(factor(j));
  for (int j = 0; j < matrix.columns; ++j) {
    for (int i = 0; i < matrix.rows; ++i) matrix(i, j) *= factors[i] * factors[j];
  }
  return matrix;
}

/// Scales to a unit diagonal, and multiplies the other entries by `sign`.
Matrix normalized(const Matrix& matrix, double sign) {
  Matrix result = rescaled(matrix, [&](int j) { return 1 / std::sqrt(matrix(j, j)); });
  // Adding 0 turns -0 into 0.
  for (double& value : result.values) value = sign * value + 0.0;
  for (int j = 0; j < result.columns; ++j) result(j, j) = 1;
  return result;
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

Matrix invertEstimate(const Matrix& matrix) {
  if (std::optional<Matrix> inverse = inverseOf(matrix)) return std::move(*inverse);
  throw Error("invalid-data",
              "The estimate is singular to rounding. Leave out any column that is computed from others.");
}

CovarianceFit combineCovariance(const CovarianceOptions& options, const CovariancePlan& plan,
                                const std::vector<CovariancePart>& parts) {
  const CovarianceData data(options);
  Estimate estimate = estimateBy(plan.settings, data, parts);
  const Matrix& precision = estimate.precision;
  const Matrix covariance = invertEstimate(precision);
  CovarianceFit fit{.names = data.names,
                    .mean = data.scaling.center,
                    .covariance = rescaled(covariance, [&](int j) { return data.scaling.scale[j]; }),
                    .precision = rescaled(precision, [&](int j) { return 1 / data.scaling.scale[j]; }),
                    .correlation = normalized(covariance, 1),
                    .partialCorrelation = normalized(precision, -1),
                    .inclusion = std::move(estimate.inclusion),
                    .settings = plan.settings,
                    .warnings = std::move(estimate.warnings)};
  fit.edges =
      byStrength(estimate.edges ? *estimate.edges : nonzeroEntries(precision), fit.partialCorrelation);
  fit.model = {
      .kind = "covariance", .names = fit.names, .normal = MultivariateNormal{fit.mean, fit.covariance}};
  fit.settings.ridge = estimate.ridge;
  warnOfDependence(precision, fit);
  return fit;
}

}  // namespace farrier
