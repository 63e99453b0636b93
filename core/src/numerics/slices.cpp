#include "numerics/slices.hpp"

#include <algorithm>

namespace farrier {

Matrix selectRows(const Matrix& matrix, std::span<const int> rows) {
  Matrix selected = Matrix::zeros(static_cast<int>(rows.size()), matrix.columns);
  for (int j = 0; j < matrix.columns; ++j) {
    std::ranges::transform(rows, columnOf(selected, j).begin(), [&](int i) { return matrix(i, j); });
  }
  return selected;
}

Matrix selectColumns(const Matrix& matrix, std::span<const int> columns) {
  Matrix selected = Matrix::zeros(matrix.rows, static_cast<int>(columns.size()));
  for (int j = 0; j < selected.columns; ++j) {
    std::ranges::copy(columnOf(matrix, columns[j]), columnOf(selected, j).begin());
  }
  return selected;
}

}  // namespace farrier
