#include "data/standardize.hpp"

#include <algorithm>
#include <cmath>

#include "data/columns.hpp"
#include "data/storage.hpp"
#include "jobs/watch.hpp"
#include "numerics/moments.hpp"
#include "numerics/sparse.hpp"

namespace farrier {
namespace {

Standardization standardizeSparse(Matrix& x, bool rescale, std::span<const double> weights, double count) {
  Standardization all;
  Matrix scaled = emptyMatrix(x.rows, true);
  for (int j = 0; j < x.columns; ++j) {
    checkpoint();
    const StoredColumn column(x, j);
    if (static_cast<double>(column.values.size()) > thinShare * x.rows) {
      Matrix alone{x.rows, 1, denseColumn(x, j)};
      const Standardization one = standardize(alone, rescale, weights);
      if (!one.constant.empty()) all.constant.push_back(j);
      all.center.push_back(one.center[0]);
      all.scale.push_back(one.scale[0]);
      all.uncentred.push_back(0);
      appendColumn(scaled, {alone, 0});
      continue;
    }
    const double sum =
        weights.empty() ? std::reduce(column.values.begin(), column.values.end()) : column.dotWith(weights);
    const double sd =
        std::sqrt(std::max(column.cross(column, weights) - square(sum) / count, 0.0) / (count - 1));
    if (sd < 1e-140) all.constant.push_back(j);
    all.center.push_back(sum / count);
    all.scale.push_back(rescale && sd >= 1e-140 ? sd : 1);
    all.uncentred.push_back(all.center[j] / all.scale[j]);
    appendColumn(scaled, column);
    for (double& value : columnOf(scaled, j)) value /= all.scale[j];
  }
  x = std::move(scaled);
  return all;
}

}  // namespace

Standardization standardize(Matrix& x, bool rescale, std::span<const double> weights) {
  const double count = weights.empty() ? x.rows : std::accumulate(weights.begin(), weights.end(), 0.0);
  if (isSparse(x)) return standardizeSparse(x, rescale, weights, count);
  Standardization result{std::vector<double>(x.columns), std::vector<double>(x.columns, 1.0)};
  for (int j = 0; j < x.columns; ++j) {
    checkpoint();
    const std::span<double> column = columnOf(x, j);
    const double center = result.center[j] = average(column, weights);
    if (isConstant(column)) {
      result.constant.push_back(j);
      std::ranges::fill(column, 0.0);
      continue;
    }
    double sumOfSquares = 0;
    for (int i = 0; i < x.rows; ++i)
      sumOfSquares += (weights.empty() ? 1 : weights[i]) * square(column[i] -= center);
    if (!rescale) continue;
    const double scale = result.scale[j] = std::sqrt(sumOfSquares / (count - 1));
    for (double& value : column) value /= scale;
  }
  return result;
}

void stretchColumn(Matrix& x, Standardization& standardization, int column, double factor) {
  for (double& value : columnOf(x, column)) value *= factor;
  standardization.scale[column] /= factor;
  if (isSparse(x)) standardization.uncentred[column] *= factor;
}

std::vector<double> centredColumn(const Matrix& x, std::span<const double> uncentred, int column) {
  if (uncentred.empty()) return denseColumn(x, column);
  std::vector<double> values(x.rows, -uncentred[column]);
  StoredColumn(x, column).addTo(values, 1);
  return values;
}

void warnOfConstantColumns(const Standardization& standardization, std::span<const std::string> names,
                           std::vector<Warning>& warnings) {
  if (standardization.constant.empty()) return;
  const bool one = standardization.constant.size() == 1;
  warnings.push_back(
      {"constant-columns", listNames(standardization.constant, names) +
                               (one ? " has the same value in every row, so its coefficient is 0."
                                    : " have the same value in every row, so their coefficients are 0.")});
}

}  // namespace farrier
