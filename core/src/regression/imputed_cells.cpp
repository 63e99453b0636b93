#include "regression/imputed_cells.hpp"

#include "support/checks.hpp"

namespace farrier {

ImputedCells imputedCellsOf(const Imputations& given, const Matrix& x, Values weights) {
  requireData("imputations.values", given.values);
  requireData("imputations.expected", given.expected);
  const auto isCell = [&](double cell) {
    return isCount(cell) && cell < static_cast<double>(x.values.size());
  };
  if (given.values.rows != std::ssize(given.cells) || given.expected.size() != given.cells.size() ||
      !std::ranges::all_of(given.cells, isCell))
    refuse("imputations", "cells of x, each with a row of values and an expected value", "others");
  requireWithin("imputations.values.columns", given.values.columns, 2, 192);

  std::vector<int> keptRows(x.rows, -1);
  for (int i = 0, kept = 0; i < x.rows; ++i) {
    if (weights.empty() || weights[i] > 0) keptRows[i] = kept++;
  }
  ImputedCells cells{.values = given.values};
  cells.values.values.insert(cells.values.values.end(), given.expected.begin(), given.expected.end());
  ++cells.values.columns;
  for (const double cell : given.cells) {
    const auto [column, row] = std::div(static_cast<int>(cell), x.rows);
    cells.columns.push_back(column);
    cells.givenRows.push_back(row);
    cells.rows.push_back(keptRows[row]);
  }
  return cells;
}

void scaleLike(const Standardization& columns, ImputedCells& cells) {
  for (int table = 0; table < cells.values.columns; ++table) {
    for (int cell = 0; cell < cells.values.rows; ++cell) {
      double& value = cells.values(cell, table);
      value = (value - columns.center[cells.columns[cell]]) / columns.scale[cells.columns[cell]];
    }
  }
}

ImputedTables tablesOf(const RegressionContext& context, const RegressionProblem& problem,
                       Values rootWeights) {
  const ImputedCells& cells = context.imputed;
  ImputedTables tables{.x = problem.x, .y = problem.outcome.y, .values = {0, cells.tables(), {}}};
  for (int table = 0; table < cells.tables(); ++table) {
    for (int cell = 0; cell < cells.values.rows; ++cell) {
      const int row = cells.rows[cell];
      const int column = context.problemColumns[cells.columns[cell]];
      if (row < 0 || column < 0) continue;
      tables.values.values.push_back(cells.values(cell, table) *
                                     (rootWeights.empty() ? 1 : rootWeights[row]));
      if (table > 0) continue;
      tables.rows.push_back(row);
      tables.columns.push_back(column);
      ++tables.values.rows;
    }
  }
  return tables;
}

}  // namespace farrier
