#include "covariance/em.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "covariance/estimate.hpp"
#include "covariance/gappy_rows.hpp"
#include "covariance/graph_fit.hpp"
#include "covariance/inflation.hpp"
#include "numerics/ordering.hpp"
#include "numerics/scalar.hpp"
#include "numerics/slices.hpp"
#include "numerics/vectors.hpp"

namespace farrier {
namespace {

constexpr int mostEmSteps = 500;
constexpr int stepsPerRidge = 8;
/// A fold starts from the fit to all the rows, and takes these to forget the rows that it holds out.
constexpr int stepsPerFold = 4;
/// For the change of a column's precision, relative to it, and of its mean.
constexpr double emTolerance = 1e-4;

double changeBetween(const NormalByPrecision& before, const NormalByPrecision& after) {
  double largest = 0;
  for (int b = 0; b < after.mean.size(); ++b) {
    largest = std::max(largest, std::abs(after.mean[b] - before.mean[b]));
    for (int a = 0; a <= b; ++a) {
      const double scale = std::sqrt(after.precision(a, a) * after.precision(b, b));
      largest = std::max(largest, std::abs(after.precision(a, b) - before.precision(a, b)) / scale);
    }
  }
  return largest;
}

std::optional<EmFit> climb(const GappyRows& rows, NormalByPrecision normal, const Maximizer& maximize,
                           int steps) {
  for (int step = 0; step < steps; ++step) {
    const RowSums sums = rows.expectedSums(normal);
    std::optional<Matrix> precision = maximize(sums.covariance());
    if (!precision) return std::nullopt;
    const NormalByPrecision before = std::exchange(normal, {sums.mean(), std::move(*precision)});
    if (changeBetween(before, normal) < emTolerance) return EmFit{std::move(normal), true};
  }
  return EmFit{std::move(normal), false};
}

std::optional<CellErrors> heldOutErrors(const Matrix& x, const NormalByPrecision& fitted,
                                        const Maximizer& maximize, int folds) {
  const std::vector<int> rows = trialRows(x);
  CellErrors errors(x.columns);
  for (int fold = 0; fold < std::min(folds, x.rows); ++fold) {
    std::vector<int> training;
    for (int i = 0; i < rows.size(); ++i) {
      if (i % folds != fold) training.push_back(rows[i]);
    }
    const std::optional<EmFit> fit = climb(GappyRows(x, training), fitted, maximize, stepsPerFold);
    if (!fit) return std::nullopt;
    for (int i = fold; i < rows.size(); i += folds) errors.add(rowOf(x, rows[i]), fit->normal);
  }
  return errors;
}

}  // namespace

std::optional<EmFit> fitByEm(const Matrix& x, const NormalByPrecision& start, const Maximizer& maximize) {
  std::optional<EmFit> fit = climb(GappyRows(x, indicesUpTo(x.rows)), start, maximize, mostEmSteps);
  if (!fit) return std::nullopt;
  const std::optional<CellErrors> errors = heldOutErrors(x, fit->normal, maximize, 10);
  if (!errors) return std::nullopt;
  fit->inflation = inflationOf(*errors);
  return fit;
}

NormalByPrecision startingNormal(const Matrix& x) {
  const GappyRows rows(x, trialRows(x));
  NormalByPrecision best{std::vector<double>(x.columns), Matrix::zeros(x.columns, x.columns)};
  for (int j = 0; j < x.columns; ++j) best.precision(j, j) = 1;
  double leastLoss = infinity;
  for (double ridge = 0.5; ridge > 1e-6; ridge /= 3) {
    const Maximizer maximize = [&](const Matrix& covariance) {
      return fitToCompleteGraph(covariance, ridge);
    };
    std::optional<EmFit> fit = climb(rows, best, maximize, stepsPerRidge);
    const std::optional<CellErrors> errors = fit ? heldOutErrors(x, fit->normal, maximize, 5) : std::nullopt;
    // A gain below 1 is no reason to go on toward a singular estimate.
    if (!errors || !(errors->loss < leastLoss - 1)) break;
    leastLoss = errors->loss;
    best = std::move(fit->normal);
  }
  return best;
}

}  // namespace farrier
