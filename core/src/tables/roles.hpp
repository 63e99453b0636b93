#pragma once

#include "farrier/analyse_regression.hpp"
#include "tables/row_statuses.hpp"

namespace farrier::tables {

/// The columns that play a part in a regression other than predictor.
struct Roles {
  /// Refuses a role that is given to the outcome's own column.
  Roles(const TableIndex& index, const AnalyseRegressionOptions& options);

  Columns all() const { return {y, id, status, strata, offset, exposure, weights, trials, cluster, fold}; }
  void addNeeds(Needs& needs) const;
  /// As the table spells them.
  RoleOptions names() const;
  /// Leaves out the rows that lack a value in one of them.
  void requireValues(RowStatuses& statuses, LeftOut& leftOut) const;
  /// Gives the fit each row's offset, weight, trials, stratum and cluster.
  void supply(const TableIndex& index, RowSpan rows, RegressionOptions& request) const;

  Column y, id, status, strata, offset, exposure, weights, trials, cluster, fold;
};

/// The offset plus the log of the exposure, if there is either.
std::optional<std::vector<double>> offsetsAt(Column offset, Column exposure, RowSpan rows);

}  // namespace farrier::tables
