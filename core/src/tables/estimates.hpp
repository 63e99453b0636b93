#pragma once

#include "farrier/analyse_means.hpp"
#include "tables/reading.hpp"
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
  /// They may rest on few observations. A row whose error came out too small then looks like an effect among
  /// rows of its own precision, though the z-scores of all the rows together are standard normal.
  bool errorsMayBeNoisy = false;
};

/// The columns that the estimates and their errors come from.
struct EstimateColumns {
  EstimateColumns(const TableIndex& index, const EstimateOptions& options);

  Columns all() const { return {y, se, lower, upper, statistic, p, df}; }

  Column y, se, lower, upper, statistic, p, df;
};

/// Gives a status to each row that cannot be fitted.
Estimates readEstimates(const Reading& reading, const EstimateColumns& columns,
                        const EstimateOptions& options, const std::optional<Center>& center,
                        RowStatuses& statuses);

}  // namespace farrier::tables
