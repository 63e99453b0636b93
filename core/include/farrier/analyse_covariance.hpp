#pragma once

#include <optional>
#include <string>
#include <vector>

#include "farrier/covariance.hpp"
#include "farrier/table.hpp"

namespace farrier {

struct AnalyseCovarianceOptions {
  Table table;
  /// The column that names the rows. It is kept exactly as typed, and takes no part in the fit.
  std::optional<ColumnName> id;
  /// The columns to relate, by default all but `id`. Columns of text are left out, with a status.
  /// @flag Columns
  std::optional<ColumnNames> columns;
  /// Columns to leave out.
  /// @flag Columns
  ColumnNames exclude = {};
  /// The method. The table supplies its data.
  /// @flat @without x names missing @group The model
  CovarianceOptions fit = {};
  /// @flat @group What the table means
  ReadingOptions reading = {};
};

struct CovarianceTables {
  /// The pairs that are related when all other columns are held fixed, the strongest first.
  ResultTable edges;
  ResultTable partialCorrelation;
  ResultTable covariance;
  /// Each column's mean and status.
  ResultTable columns;
  /// The table with its gaps filled, and a status for every row.
  ResultTable filled;
  /// Each value that was filled in, with its standard error and interval.
  ResultTable filledCells;
};

struct CovarianceAnalysis {
  /// The answer in plain words, the main finding first.
  std::vector<std::string> summary;
  /// Results by name, each ready for `writeCsv`. The first is the main one.
  CovarianceTables tables;
  /// The fit's own, and those about rows and columns that were left out.
  std::vector<Warning> warnings;
  Methods methods;
  CovarianceFit fit;
  /// The rows from which the covariance was estimated: all that were not set aside.
  std::vector<int> rows;
};

/// `fitCovariance` on every observed cell of a table, with the gaps filled in.
CovarianceAnalysis analyseCovariance(AnalyseCovarianceOptions options, const OnProgress& onProgress = {});

}  // namespace farrier
