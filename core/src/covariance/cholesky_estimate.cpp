#include <array>
#include <cmath>

#include "covariance/estimate.hpp"
#include "covariance/work.hpp"
#include "data/columns.hpp"
#include "diagnostics/sorted_draws.hpp"
#include "lasso/quadratic.hpp"
#include "numerics/eigen.hpp"
#include "numerics/slices.hpp"
#include "numerics/vectors.hpp"
#include "support/phrase.hpp"

// Column j regressed on those before it gives the row a_j = (-beta, 1) / sigma of a triangular factor, and
// the precision is the sum of a_j a_j'. That is positive definite whatever the coefficients.

namespace farrier {
namespace {

/// From point estimates: with more columns than rows, the precision has no posterior mean.
Matrix precisionOf(Parts parts) {
  const int p = static_cast<int>(parts.size());
  Matrix precision = Matrix::zeros(p, p);
  for (int j = 0; j < p; ++j) {
    std::vector<double> row = parts[j].regression->coefficients;
    row[j] = -1;
    for (int b = 0; b <= j; ++b) {
      for (int a = 0; a <= j; ++a) precision(a, b) += row[a] * row[b] / parts[j].regression->residualVariance;
    }
  }
  return precision;
}

using EntryDraws = std::array<double, factorDrawCount>;

/// Of entry (a, b) of the precision, with a <= b. The regressions are independent, so their draws pair
/// freely.
EntryDraws drawsOfEntry(Parts parts, int a, int b) {
  EntryDraws sum{};
  for (const CovariancePart& part : parts.subspan(b)) {
    const float* first = &part.regression->draws[a * sum.size()];
    const float* second = &part.regression->draws[b * sum.size()];
    for (int s = 0; s < factorDrawCount; ++s) sum[s] += static_cast<double>(first[s]) * second[s];
  }
  return sum;
}

std::vector<Edge> credibleEdges(Parts parts, double level) {
  std::vector<EntryDraws> diagonal;
  std::vector<Edge> edges;
  for (int b = 0; b < parts.size(); ++b) {
    diagonal.push_back(drawsOfEntry(parts, b, b));
    for (int a = 0; a < b; ++a) {
      const EntryDraws entry = drawsOfEntry(parts, a, b);
      std::array<float, factorDrawCount> draws{};
      for (int s = 0; s < factorDrawCount; ++s) {
        draws[s] = static_cast<float>(-entry[s] / std::sqrt(diagonal[a][s] * diagonal[b][s]));
      }
      const Summary partial = SortedDraws(draws).summary(level);
      if (partial.lower <= 0 && partial.upper >= 0) continue;
      edges.push_back({.from = a, .to = b, .lower = partial.lower, .upper = partial.upper});
    }
  }
  return edges;
}

/// Each lasso at the penalty that its folds chose, from a covariance in place of the rows. The noise
/// variances remain the held-out errors.
Matrix refitLassos(std::vector<CovariancePart>& parts, const Matrix& covariance) {
  for (int j = 1; j < parts.size(); ++j) {
    ColumnRegression& regression = *parts[j].regression;
    const std::span<double> beta = std::span(regression.coefficients).first(j);
    lasso::Quadratic problem{view(covariance).topLeftCorner(j, j), view(covariance).col(j).head(j),
                             Eigen::VectorXd::Constant(j, regression.penalty), view(beta)};
    for (int k = 0; k < j; ++k) problem.slope[k] -= dot(beta, columnOf(covariance, k));
    lasso::minimize(problem, 1e-14);
    std::ranges::copy(problem.beta, beta.begin());
  }
  return precisionOf(parts);
}

Estimate lassoEstimate(const CovarianceData& data, const CovariancePlan& plan, Parts parts) {
  std::vector<CovariancePart> refitted(parts.begin(), parts.end());
  const Maximizer maximize = [&](const Matrix& covariance) {
    return data.hasGaps ? refitLassos(refitted, covariance) : precisionOf(parts);
  };
  return *estimateThrough(maximize, data, plan);
}

}  // namespace

Estimate choleskyEstimate(const CovarianceData& data, const CovariancePlan& plan, Parts parts) {
  if (plan.settings.method == CovarianceMethod::lassoCholesky) return lassoEstimate(data, plan, parts);
  Estimate estimate{.normal = {std::vector<double>(data.scaled.columns), precisionOf(parts)},
                    .edges = credibleEdges(parts, *plan.settings.level)};
  std::vector<int> unconverged;
  for (int j = 0; j < parts.size(); ++j) {
    if (!parts[j].regression->converged) unconverged.push_back(j);
  }
  if (!unconverged.empty()) {
    estimate.warnings.push_back(
        {"not-converged",
         phrase("The sampler did not converge for {}. Compare the estimate with one from another `seed`.",
                listNames(unconverged, data.names))});
  }
  return estimate;
}

}  // namespace farrier
