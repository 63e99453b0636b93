#include "covariance/data.hpp"

#include "data/columns.hpp"
#include "numerics/slices.hpp"
#include "numerics/vectors.hpp"

namespace farrier {

CovarianceData::CovarianceData(const CovarianceOptions& options)
    : names(columnNames(options.names, options.x.columns)), scaled(options.x), scaling(standardize(scaled)) {}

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

}  // namespace farrier
