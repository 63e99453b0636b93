#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "farrier/types.hpp"

namespace farrier {

inline std::span<double> columnOf(Matrix& matrix, int column) {
  return std::span(matrix.values).subspan(static_cast<std::size_t>(column) * matrix.rows, matrix.rows);
}

inline std::span<const double> columnOf(const Matrix& matrix, int column) {
  return std::span(matrix.values).subspan(static_cast<std::size_t>(column) * matrix.rows, matrix.rows);
}

inline std::vector<double> copyOf(std::span<const double> values) { return {values.begin(), values.end()}; }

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
