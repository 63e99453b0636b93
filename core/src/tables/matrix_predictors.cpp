#include "tables/matrix_predictors.hpp"

#include "data/columns.hpp"
#include "data/storage.hpp"
#include "numerics/sparse.hpp"
#include "support/checks.hpp"
#include "support/wording.hpp"

namespace farrier::tables {

std::vector<std::string> namesInMatrix(const MatrixPredictors& more, const TableIndex& index) {
  if (!more.matrix) {
    if (more.matrixNames) throw Error("invalid-option", phrase("`matrixNames` needs `matrix`."));
    return {};
  }
  requireDesign("matrix", *more.matrix);
  if (more.matrix->rows != index.table.rows) {
    refuse("matrix",
           phrase("of one row for each of the table's {}, in the same order", grouped(index.table.rows)),
           counted(more.matrix->rows, "row"), "invalid-data");
  }
  if (more.matrixNames && std::ssize(*more.matrixNames) != more.matrix->columns) {
    refuse("matrixNames", phrase("one for each of the {} columns of `matrix`", grouped(more.matrix->columns)),
           std::to_string(more.matrixNames->size()), "invalid-data");
  }
  return columnNames(more.matrixNames, more.matrix->columns);
}

Matrix besideMatrix(Matrix inputs, const Matrix& matrix, RowSpan rows, std::span<const int> columns) {
  const Matrix chosen = selectRows(matrix, rows);
  if (isSparse(chosen)) inputs = sparsified(std::move(inputs));
  for (const int j : columns) appendColumn(inputs, {chosen, j});
  return inputs;
}

}  // namespace farrier::tables
