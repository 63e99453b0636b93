#pragma once

#include <cstddef>
#include <span>
#include <utility>
#include <vector>

#include "farrier/types.hpp"

namespace farrier {

inline bool isSparse(const Matrix& matrix) { return matrix.columnStarts.has_value(); }

/// Of a sparse matrix, only the values that it stores.
inline std::span<const double> columnOf(const Matrix& matrix, int column) {
  if (!isSparse(matrix))
    return std::span(matrix.values).subspan(static_cast<std::size_t>(column) * matrix.rows, matrix.rows);
  const std::vector<std::uint32_t>& starts = *matrix.columnStarts;
  return std::span(matrix.values).subspan(starts[column], starts[column + 1] - starts[column]);
}

inline std::span<double> columnOf(Matrix& matrix, int column) {
  const std::span<const double> values = columnOf(std::as_const(matrix), column);
  return std::span(matrix.values).subspan(values.data() - matrix.values.data(), values.size());
}

inline std::vector<double> copyOf(std::span<const double> values) { return {values.begin(), values.end()}; }

// Both keep a sparse matrix sparse.

Matrix selectRows(const Matrix& matrix, std::span<const int> rows);
Matrix selectColumns(const Matrix& matrix, std::span<const int> columns);

template <class Values>
auto selectEntries(const Values& values, std::span<const int> indices) {
  std::vector<typename Values::value_type> selected;
  selected.reserve(indices.size());
  for (const int index : indices) selected.push_back(values[index]);
  return selected;
}

}  // namespace farrier
