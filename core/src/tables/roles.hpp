#pragma once

#include "farrier/analyse_regression.hpp"
#include "tables/row_statuses.hpp"

namespace farrier::tables {

/// The columns that play a part in a regression other than predictor.
struct Roles {
  /// Refuses a role that is given to the outcome's own column.
  Roles(const TableIndex& index, const AnalyseRegressionOptions& options);

  Columns all() const;
  /// Those that hold labels of groups of rows.
  Columns labelled() const;
  void addNeeds(Needs& needs) const;
  /// As the table spells them.
  RoleOptions names() const;
  /// Leaves out the rows that lack a value in one of them.
  void requireValues(RowStatuses& statuses, LeftOut& leftOut) const;
  /// Gives the fit each row's offset, weight, trials, stratum and start.
  void supply(const TableIndex& index, RowSpan rows, RegressionOptions& request) const;

  Column y, id, status, strata, offset, exposure, weights, trials, fold, start;
  /// Those that are named only in `slopes` come last.
  Columns clusters;
  /// A predictor, and the clusters between which its slope varies.
  std::vector<Pair> slopes;
  /// With `start`: the column that says whose spell each row is, if there is one.
  Column subject = nullptr;
};

/// One name, or a list of them, as a list.
ColumnNames listOf(const std::optional<ColumnOrColumns>& names);

/// The offset plus the log of the exposure, if there is either.
std::optional<std::vector<double>> offsetsAt(Column offset, Column exposure, RowSpan rows);

}  // namespace farrier::tables
