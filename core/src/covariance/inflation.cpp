#include "covariance/inflation.hpp"

#include <algorithm>
#include <cmath>

#include "covariance/gappy_rows.hpp"
#include "jobs/watch.hpp"
#include "numerics/scalar.hpp"
#include "numerics/slices.hpp"
#include "numerics/vectors.hpp"

namespace farrier {
namespace {

/// A column's own held-out errors are pooled with this many cells' worth of the average column's.
constexpr double pooledCells = 20;

}  // namespace

// The observed entries have precision U = W_oo - W_om V W_mo. Cell j has the conditional variance 1 / U_jj,
// and misses its conditional mean by (U d)_j / U_jj, where U d is W times the filled row's deviation.
void CellErrors::add(std::vector<double> row, const NormalByPrecision& normal) {
  GapFiller filler(normal);
  filler.fill(row);
  addScaled(normal.mean, -1, row);
  const std::vector<int>& gaps = filler.gaps();
  for (int j = 0; j < row.size(); ++j) {
    if (std::ranges::binary_search(gaps, j)) continue;
    const std::vector<double> links = selectEntries(columnOf(normal.precision, j), gaps);
    double precision = normal.precision(j, j);
    for (int k = 0; k < gaps.size(); ++k) precision -= square(dot(columnOf(filler.root(), k), links));
    const double squared = square(dot(columnOf(normal.precision, j), row)) / precision;
    squares[j] += squared;
    ++cells[j];
    loss += squared - std::log(precision);
  }
}

std::vector<int> trialRows(const Matrix& x) {
  const int count = std::min(x.rows, std::max(2000, 20 * x.columns));
  std::vector<int> rows(count);
  for (int i = 0; i < count; ++i) rows[i] = static_cast<int>(static_cast<double>(i) * x.rows / count);
  return rows;
}

std::vector<double> inflationOf(const CellErrors& errors) {
  const std::vector<double> ones(errors.cells.size(), 1);
  const double overall = dot(errors.squares, ones) / dot(errors.cells, ones);
  std::vector<double> inflation;
  for (int j = 0; j < ones.size(); ++j) {
    const double pooled = (errors.squares[j] + pooledCells * overall) / (errors.cells[j] + pooledCells);
    inflation.push_back(std::max(1.0, pooled));
  }
  return inflation;
}

// A regression on normal columns, with k parameters, has a predictive variance in a new row of
// (n + 1) (n - 2) / ((n - k - 1) (n - k - 2)) times its own mean squared error. That allows for the error in
// its slopes, which grows as its columns nearly span its rows, and for that in its variance.
std::vector<double> inflationInNewRows(const Matrix& x, const NormalByPrecision& normal, bool isShrunk) {
  CellErrors errors(x.columns);
  const std::vector<int> rows = trialRows(x);
  for (const int row : rows) {
    checkpoint();
    errors.add(rowOf(x, row), normal);
  }
  const Matrix& precision = normal.precision;
  for (int j = 0; j < x.columns; ++j) {
    const double n = std::max(errors.cells[j] * x.rows / static_cast<double>(rows.size()), 2.0);
    double parameters = 0;
    for (int k = 0; k < x.columns; ++k) {
      const double size = std::abs(precision(k, j)) * std::sqrt(n / (precision(j, j) * precision(k, k)));
      parameters += isShrunk ? std::min(size, 1.0) : size > 0;
    }
    const double spare = std::max(n - parameters - 2, n / 5);
    errors.squares[j] *= (n + 1) * (n - 2) / (spare * (spare + 1));
  }
  return inflationOf(errors);
}

}  // namespace farrier
