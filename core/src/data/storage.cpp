#include "data/storage.hpp"

#include <algorithm>

#include "data/columns.hpp"
#include "numerics/sparse.hpp"
#include "support/checks.hpp"

namespace farrier {
namespace {

constexpr double mostDenseCells = 5e7;
constexpr int mostSparseColumns = 2'000'000;

double cellsOf(const Matrix& x) { return static_cast<double>(x.rows) * x.columns; }

void checkSparse(const std::string& option, const Matrix& x) {
  if (!x.columnStarts || !x.rowIndices || x.rows < 1 || x.columns < 1)
    refuse(option, "of at least one row and column, with both columnStarts and rowIndices", "less",
           "invalid-data");
  if (x.columns > mostSparseColumns || x.rows > mostDenseCells)
    refuse(option, "of at most 50,000,000 rows and 2,000,000 columns",
           show(x.rows, 9) + " × " + show(x.columns, 9), "too-large");
  const std::vector<std::uint32_t>& starts = *x.columnStarts;
  const std::vector<std::uint32_t>& rows = *x.rowIndices;
  if (rows.size() != x.values.size())
    refuse(option + ".rowIndices", "as many as the values", std::to_string(rows.size()), "invalid-data");
  if (starts.size() != x.columns + std::size_t{1} || starts[0] != 0 || starts.back() != rows.size() ||
      !std::ranges::is_sorted(starts)) {
    refuse(option + ".columnStarts",
           phrase("{} numbers that rise from 0 to {}", show(x.columns + 1.0, 9), std::to_string(rows.size())),
           "others", "invalid-data");
  }
  for (int j = 0; j < x.columns; ++j) {
    for (std::uint32_t k = starts[j]; k < starts[j + 1]; ++k) {
      const bool isInOrder = k == starts[j] || rows[k] > rows[k - 1];
      if (isInOrder && rows[k] < x.rows && std::abs(x.values[k]) <= 1e100) continue;
      const std::string entry =
          phrase("Row {} of column {} of ", std::to_string(rows[k]), std::to_string(j)).text() + option;
      if (!isInOrder)
        refuseThat(entry, "after the rows above it, and given once",
                   "it after row " + std::to_string(rows[k - 1]));
      if (rows[k] >= x.rows)
        refuseThat(entry, "from 0 to " + std::to_string(x.rows - 1), std::to_string(rows[k]));
      refuseThat(entry, "a finite number, at most 1e100 in size", show(x.values[k]));
    }
  }
}

}  // namespace

void requireDesignShape(std::string_view option, const Matrix& x) {
  x.columnStarts || x.rowIndices ? checkSparse(std::string(option), x) : requireShape(option, x);
}

void requireDesign(std::string_view option, const Matrix& x) {
  x.columnStarts || x.rowIndices ? checkSparse(std::string(option), x) : requireData(option, x);
}

// A small design keeps the moves that need every cell, and costs little anyway.
Matrix inCheaperForm(Matrix x, bool mayUseCrossProducts) {
  constexpr int fewestRows = 300;
  constexpr int fewestThin = 200;
  if (isSparse(x) && cellsOf(x) > mostDenseCells / 2) return x;
  const bool isTall = mayUseCrossProducts && x.columns <= 1000 && x.rows >= 4 * x.columns;
  int thin = 0;
  for (int j = 0; j < x.columns && x.columns >= fewestThin && x.rows >= fewestRows && !isTall; ++j) {
    const auto nonzeros = std::ranges::count_if(columnOf(x, j), [](double value) { return value != 0; });
    thin += static_cast<double>(nonzeros) <= thinShare * x.rows ? 1 : 0;
  }
  return thin >= fewestThin && 2 * thin >= x.columns ? sparsified(std::move(x)) : densified(std::move(x));
}

Matrix inDenseForm(Matrix x, const char* reason) {
  if (!isSparse(x) || cellsOf(x) <= mostDenseCells) return densified(std::move(x));
  refuse(reason, "left out with a sparse matrix of more than 50,000,000 cells", "it", "too-large");
}

}  // namespace farrier
