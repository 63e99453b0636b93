#include "covariance/graph_fit.hpp"

#include <algorithm>
#include <cmath>

#include "covariance/block_factor.hpp"
#include "numerics/inverse.hpp"
#include "numerics/scalar.hpp"
#include "numerics/slices.hpp"
#include "numerics/vectors.hpp"

// The estimate's inverse W has the largest determinant of all matrices that agree with the data on the graph.
// With the rest held, the best column j is W beta, where beta regresses j on its neighbours.

namespace farrier {
namespace {

constexpr int mostSweeps = 2000;
constexpr int mostStartSteps = 200;
constexpr double leastVariance = 1e-8;
/// For the change of an entry of W, relative to its column's residual variance.
constexpr double tolerance = 1e-7;

/// Returns the largest change, or infinity if a column is all but determined by its neighbours.
double sweep(const Neighborhoods& graph, Matrix& fitted, Matrix& precision) {
  double largestChange = 0;
  BlockFactor block;
  for (int j = 0; j < fitted.rows; ++j) {
    std::vector<int> indices = graph[j];
    indices.push_back(j);
    if (!block.factor(fitted, indices, leastVariance)) return infinity;
    const std::vector<double> beta = block.coefficients();
    const double variance = block.residualVariance();
    std::vector<double> column(fitted.rows);
    for (int k = 0; k < beta.size(); ++k) {
      addScaled(columnOf(fitted, indices[k]), beta[k], column);
      precision(indices[k], j) = precision(j, indices[k]) = -beta[k] / variance;
    }
    precision(j, j) = 1 / variance;
    for (const int i : indices) column[i] = fitted(i, j);
    for (int i = 0; i < fitted.rows; ++i) {
      largestChange = std::max(largestChange, std::abs(column[i] - fitted(i, j)) / variance);
      fitted(i, j) = fitted(j, i) = column[i];
    }
  }
  return largestChange;
}

Matrix withRidge(Matrix correlation, double ridge) {
  for (int j = 0; j < correlation.rows; ++j) correlation(j, j) += ridge;
  return correlation;
}

/// A positive definite matrix that agrees with `target` on the graph, as the sweeps need. `target` may be
/// singular, so this inflates its diagonal and then takes the excess back, as fast as the sweeps make room.
std::optional<Matrix> findStart(const Matrix& target, const Neighborhoods& graph) {
  double excess = 1;
  Matrix fitted = withRidge(target, excess);
  Matrix precision = Matrix::zeros(target.rows, target.rows);
  double step = excess / 4;
  for (int count = 0; count < mostStartSteps && step > leastVariance; ++count) {
    sweep(graph, fitted, precision);
    if (!inverseRoot(withRidge(fitted, -2 * step))) {
      step /= 2;
      continue;
    }
    fitted = withRidge(std::move(fitted), -step);
    excess -= step;
    if (excess == 0) return fitted;
    step = std::min(2 * step, excess);
  }
  return std::nullopt;
}

}  // namespace

std::optional<Matrix> fitToCompleteGraph(const Matrix& correlation, double ridge) {
  std::optional<Matrix> precision = inverseOf(withRidge(correlation, ridge));
  if (precision && std::ranges::max(precision->values) * leastVariance > 1) precision.reset();
  return precision;
}

std::optional<Matrix> fitToGraph(const Matrix& correlation, const Neighborhoods& graph, double ridge) {
  std::optional<Matrix> fitted = findStart(withRidge(correlation, ridge), graph);
  Matrix precision = Matrix::zeros(correlation.rows, correlation.rows);
  for (int count = 0; fitted && count < mostSweeps; ++count) {
    const double change = sweep(graph, *fitted, precision);
    if (change < tolerance) return precision;
    if (change == infinity) break;
  }
  return std::nullopt;
}

}  // namespace farrier
