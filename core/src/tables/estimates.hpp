#pragma once

#include "farrier/analyse_means.hpp"
#include "tables/row_statuses.hpp"

namespace farrier::tables {

/// A table's estimates, turned from how they were published into what `fitMeans` takes.
struct Estimates {
  std::vector<double> y;
  StandardErrors se;
  Center center = 0.0;
  /// The table's row for each entry of `y`.
  std::vector<int> rows;
  bool areRatios = false;
  /// The standard errors were worked out from other columns.
  bool errorsAreImplied = false;
  std::vector<Warning> warnings;
};

/// The columns that the estimates and their errors come from.
struct EstimateColumns {
  EstimateColumns(const TableIndex& index, const EstimateOptions& options);

  Columns all() const { return {y, se, lower, upper, statistic, p}; }

  Column y, se, lower, upper, statistic, p;
};

/// Gives a status to each row that cannot be fitted.
Estimates readEstimates(const EstimateColumns& columns, const EstimateOptions& options,
                        const std::optional<Center>& center, RowStatuses& statuses);

}  // namespace farrier::tables
