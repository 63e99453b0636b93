#include "numerics/slices.hpp"

#include <algorithm>

#include "numerics/sparse.hpp"

namespace farrier {
namespace {

/// A row may be wanted more than once, so each links to the next place that wants it.
Matrix selectSparseRows(const Matrix& matrix, std::span<const int> rows) {
  std::vector<int> firstPlace(matrix.rows, -1);
  std::vector<int> nextPlace(rows.size());
  for (int place = static_cast<int>(rows.size()) - 1; place >= 0; --place)
    nextPlace[place] = std::exchange(firstPlace[rows[place]], place);
  Matrix selected = emptyMatrix(static_cast<int>(rows.size()), true);
  std::vector<std::pair<int, double>> entries;
  for (; selected.columns < matrix.columns; ++selected.columns) {
    const StoredColumn column(matrix, selected.columns);
    entries.clear();
    for (std::size_t k = 0; k < column.values.size(); ++k) {
      for (int place = firstPlace[column.row(k)]; place >= 0; place = nextPlace[place])
        entries.emplace_back(place, column.values[k]);
    }
    std::ranges::sort(entries, {}, &std::pair<int, double>::first);
    for (const auto& [place, value] : entries) {
      selected.rowIndices->push_back(place);
      selected.values.push_back(value);
    }
    selected.columnStarts->push_back(static_cast<std::uint32_t>(selected.values.size()));
  }
  return selected;
}

}  // namespace

Matrix selectRows(const Matrix& matrix, std::span<const int> rows) {
  if (isSparse(matrix)) return selectSparseRows(matrix, rows);
  Matrix selected = Matrix::zeros(static_cast<int>(rows.size()), matrix.columns);
  for (int j = 0; j < matrix.columns; ++j) {
    std::ranges::transform(rows, columnOf(selected, j).begin(), [&](int i) { return matrix(i, j); });
  }
  return selected;
}

Matrix selectColumns(const Matrix& matrix, std::span<const int> columns) {
  Matrix selected = emptyMatrix(matrix.rows, isSparse(matrix));
  if (!isSparse(matrix)) selected.values.reserve(columns.size() * matrix.rows);
  for (const int j : columns) appendColumn(selected, {matrix, j});
  return selected;
}

}  // namespace farrier
