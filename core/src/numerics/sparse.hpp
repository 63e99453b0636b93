#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "farrier/types.hpp"
#include "numerics/slices.hpp"
#include "numerics/vectors.hpp"

namespace farrier {

/// The entries that a column of a matrix stores. It is thin if those are not all of its rows, and the work on
/// it is then in proportion to their number.
struct StoredColumn {
  StoredColumn(std::span<const double> all) : values(all) {}
  StoredColumn(const Matrix& matrix, int column) : values(columnOf(matrix, column)) {
    isThin = std::ssize(values) < matrix.rows;
    if (isThin) rows = std::span(*matrix.rowIndices).subspan((*matrix.columnStarts)[column], values.size());
  }

  int row(std::size_t entry) const { return static_cast<int>(isThin ? rows[entry] : entry); }

  double dotWith(std::span<const double> vector) const {
    if (!isThin) return dot(values, vector);
    double sum = 0;
    for (std::size_t k = 0; k < rows.size(); ++k) sum += values[k] * vector[rows[k]];
    return sum;
  }
  double dotWith(std::span<const double> vector, std::span<const double> weights) const;
  /// With no weights, all are 1.
  double cross(const StoredColumn& other, std::span<const double> weights = {}) const;

  void addTo(std::span<double> vector, double factor) const {
    if (!isThin) return addScaled(values, factor, vector);
    for (std::size_t k = 0; k < rows.size(); ++k) vector[rows[k]] += factor * values[k];
  }
  void addTo(std::span<double> vector, double factor, std::span<const double> weights) const;

  std::span<const double> values;
  /// Only if it is thin.
  std::span<const std::uint32_t> rows;
  bool isThin = false;
};

/// With no columns yet.
Matrix emptyMatrix(int rows, bool sparse);

/// Adds a column, which a sparse matrix stores just as it is given.
void appendColumn(Matrix& matrix, const StoredColumn& column);
/// The same, but a sparse matrix leaves out the zeros.
void appendNonzeros(Matrix& matrix, std::span<const double> column);

std::vector<double> denseColumn(const Matrix& matrix, int column);
Matrix densified(Matrix matrix);
Matrix sparsified(Matrix matrix);

}  // namespace farrier
