#pragma once

#include "tables/columns.hpp"

namespace farrier::tables {

/// Checks the matrix against the table. Empty if there is none.
std::vector<std::string> namesInMatrix(const MatrixPredictors& more, const TableIndex& index);

/// The table's own inputs, and then these rows and columns of the matrix.
Matrix besideMatrix(Matrix inputs, const Matrix& matrix, RowSpan rows, std::span<const int> columns);

}  // namespace farrier::tables
