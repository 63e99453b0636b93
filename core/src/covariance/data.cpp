#include "covariance/data.hpp"

#include <algorithm>
#include <cmath>

#include "data/columns.hpp"
#include "numerics/slices.hpp"
#include "numerics/vectors.hpp"

namespace farrier {

CovarianceData::CovarianceData(const CovarianceOptions& options)
    : names(columnNames(options.names, options.x.columns)), scaled(options.x) {
  for (int j = 0; j < scaled.columns; ++j) {
    const std::vector<int> rows = observedRows(j);
    Matrix observed{static_cast<int>(rows.size()), 1, selectEntries(columnOf(scaled, j), rows)};
    const Standardization own = standardize(observed);
    for (int k = 0; k < observed.rows; ++k) scaled(rows[k], j) = observed.values[k];
    scaling.center.push_back(own.center[0]);
    scaling.scale.push_back(own.scale[0]);
    if (!own.constant.empty()) scaling.constant.push_back(j);
    hasGaps = hasGaps || observed.rows < scaled.rows;
  }
}

std::vector<int> CovarianceData::observedRows(int column) const {
  std::vector<int> rows;
  for (int i = 0; i < scaled.rows; ++i) {
    if (!std::isnan(scaled(i, column))) rows.push_back(i);
  }
  return rows;
}

int CovarianceData::rowsPerPair() const {
  if (!hasGaps || scaled.columns == 1) return scaled.rows;
  double sum = 0;
  for (int i = 0; i < scaled.rows; ++i) {
    double observed = 0;
    for (int j = 0; j < scaled.columns; ++j) observed += std::isnan(scaled(i, j)) ? 0 : 1;
    sum += observed * (observed - 1) / scaled.columns / (scaled.columns - 1);
  }
  return std::max(fewestRows, static_cast<int>(std::round(sum)));
}

Matrix CovarianceData::correlation() const {
  Matrix result = Matrix::zeros(scaled.columns, scaled.columns);
  for (int j = 0; j < scaled.columns; ++j) {
    for (int k = 0; k < j; ++k) {
      result(k, j) = result(j, k) = dot(columnOf(scaled, j), columnOf(scaled, k)) / (scaled.rows - 1);
    }
    result(j, j) = 1;
  }
  return result;
}

Matrix rescaled(Matrix matrix, std::span<const double> factors) {
  for (int j = 0; j < matrix.columns; ++j) {
    for (int i = 0; i < matrix.rows; ++i) matrix(i, j) *= factors[i] * factors[j];
  }
  return matrix;
}

Matrix normalized(const Matrix& matrix, double sign) {
  std::vector<double> factors(matrix.columns);
  for (int j = 0; j < matrix.columns; ++j) factors[j] = 1 / std::sqrt(matrix(j, j));
  Matrix result = rescaled(matrix, factors);
  // Adding 0 turns -0 into 0.
  for (double& value : result.values) value = sign * value + 0.0;
  for (int j = 0; j < result.columns; ++j) result(j, j) = 1;
  return result;
}

}  // namespace farrier
