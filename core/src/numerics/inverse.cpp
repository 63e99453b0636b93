#include "numerics/inverse.hpp"

#include <Eigen/Cholesky>
#include <algorithm>
#include <cmath>

#include "jobs/watch.hpp"
#include "numerics/eigen.hpp"
#include "numerics/slices.hpp"
#include "numerics/vectors.hpp"

// These work a column at a time, because Eigen's blocked solves and products would each add to the module.

namespace farrier {

std::optional<Matrix> inverseRoot(const Matrix& matrix) {
  const Eigen::MatrixXd dense = view(matrix);
  const Eigen::LLT<Eigen::MatrixXd> factor(dense);
  if (factor.info() != Eigen::Success) return std::nullopt;
  Matrix root = Matrix::zeros(matrix.rows, matrix.rows);
  Eigen::VectorXd column(matrix.rows);
  for (int j = 0; j < root.columns; ++j) {
    checkpoint();
    column.setUnit(j);
    factor.matrixU().solveInPlace(column);
    std::ranges::copy(column, columnOf(root, j).begin());
  }
  return root;
}

std::optional<Matrix> inverseOf(const Matrix& matrix) {
  const std::optional<Matrix> root = inverseRoot(matrix);
  if (!root) return std::nullopt;
  Matrix inverse = Matrix::zeros(matrix.rows, matrix.rows);
  for (int j = 0; j < inverse.columns; ++j) {
    checkpoint();
    for (int k = j; k < inverse.columns; ++k) {
      addScaled(columnOf(*root, k).first(j + 1), (*root)(j, k), columnOf(inverse, j));
    }
    if (!std::isfinite(inverse(j, j))) return std::nullopt;
    for (int i = 0; i < j; ++i) inverse(j, i) = inverse(i, j);
  }
  return inverse;
}

}  // namespace farrier
