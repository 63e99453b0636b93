#include "numerics/sparse.hpp"

#include <algorithm>

namespace farrier {

double StoredColumn::dotWith(std::span<const double> vector, std::span<const double> weights) const {
  if (!isThin) return dot(values, vector, weights);
  double sum = 0;
  for (std::size_t k = 0; k < rows.size(); ++k) sum += values[k] * vector[rows[k]] * weights[rows[k]];
  return sum;
}

double StoredColumn::cross(const StoredColumn& other, std::span<const double> weights) const {
  if (!other.isThin) return weights.empty() ? dotWith(other.values) : dotWith(other.values, weights);
  if (!isThin || other.rows.size() < rows.size()) return other.cross(*this, weights);
  double sum = 0;
  if (values.data() == other.values.data()) {
    if (weights.empty()) return dot(values, values);
    for (std::size_t k = 0; k < rows.size(); ++k) sum += values[k] * values[k] * weights[rows[k]];
    return sum;
  }
  auto next = other.rows.begin();
  for (std::size_t k = 0; k < rows.size(); ++k) {
    next = std::lower_bound(next, other.rows.end(), rows[k]);
    if (next == other.rows.end()) break;
    if (*next == rows[k])
      sum += values[k] * other.values[next - other.rows.begin()] * (weights.empty() ? 1 : weights[rows[k]]);
  }
  return sum;
}

void StoredColumn::addTo(std::span<double> vector, double factor, std::span<const double> weights) const {
  if (!isThin) return addScaled(values, factor, weights, vector);
  for (std::size_t k = 0; k < rows.size(); ++k) vector[rows[k]] += factor * values[k] * weights[rows[k]];
}

Matrix emptyMatrix(int rows, bool sparse) {
  Matrix matrix{rows, 0, {}};
  if (!sparse) return matrix;
  matrix.columnStarts.emplace(1);
  matrix.rowIndices.emplace();
  return matrix;
}

void appendColumn(Matrix& matrix, const StoredColumn& column) {
  ++matrix.columns;
  if (!isSparse(matrix) && column.isThin) {
    matrix.values.resize(matrix.values.size() + matrix.rows);
    return column.addTo(columnOf(matrix, matrix.columns - 1), 1);
  }
  matrix.values.insert(matrix.values.end(), column.values.begin(), column.values.end());
  if (!isSparse(matrix)) return;
  for (std::size_t k = 0; k < column.values.size(); ++k) matrix.rowIndices->push_back(column.row(k));
  matrix.columnStarts->push_back(static_cast<std::uint32_t>(matrix.values.size()));
}

void appendNonzeros(Matrix& matrix, std::span<const double> column) {
  if (!isSparse(matrix)) return appendColumn(matrix, column);
  ++matrix.columns;
  for (std::uint32_t i = 0; i < column.size(); ++i) {
    if (column[i] == 0) continue;
    matrix.values.push_back(column[i]);
    matrix.rowIndices->push_back(i);
  }
  matrix.columnStarts->push_back(static_cast<std::uint32_t>(matrix.values.size()));
}

std::vector<double> denseColumn(const Matrix& matrix, int column) {
  const StoredColumn stored(matrix, column);
  if (!stored.isThin) return copyOf(stored.values);
  std::vector<double> all(matrix.rows);
  stored.addTo(all, 1);
  return all;
}

Matrix densified(Matrix matrix) {
  if (!isSparse(matrix)) return matrix;
  Matrix dense = Matrix::zeros(matrix.rows, matrix.columns);
  for (int j = 0; j < matrix.columns; ++j) StoredColumn(matrix, j).addTo(columnOf(dense, j), 1);
  return dense;
}

Matrix sparsified(Matrix matrix) {
  if (isSparse(matrix)) return matrix;
  Matrix sparse = emptyMatrix(matrix.rows, true);
  for (int j = 0; j < matrix.columns; ++j) appendNonzeros(sparse, columnOf(matrix, j));
  return sparse;
}

}  // namespace farrier
