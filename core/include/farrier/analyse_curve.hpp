#pragma once

#include <optional>
#include <string>
#include <vector>

#include "farrier/kernel.hpp"
#include "farrier/table.hpp"

namespace farrier {

/// A host may take one name in place of the list.
using OneOrMoreColumns = std::vector<std::string>;

struct AnalyseCurveOptions {
  Table table;
  /// The input, or several. Dates are measured in days.
  /// @flag Inputs
  OneOrMoreColumns x;
  /// The outcome.
  /// @flag Outcome
  ColumnName y;
  /// The column that names the rows. It is kept exactly as typed, and takes no part in the fit.
  std::optional<ColumnName> id;
  /// The method. The table supplies its data.
  /// @flat @without names @group The model
  KernelOptions fit = {};
  /// @flat @group What the table means
  ReadingOptions reading = {};
};

struct CurveTables {
  /// The table's own columns, then the curve at each row, its band and a status.
  ResultTable rows;
  /// With one input: the curve at evenly spaced values of it, after any warp.
  std::optional<ResultTable> curve;
};

struct CurveAnalysis {
  /// The answer in plain words, the main finding first.
  std::vector<std::string> summary;
  /// Results by name, each ready for `writeCsv`. The first is the main one.
  CurveTables tables;
  /// The fit's own, and those about rows that were left out.
  std::vector<Warning> warnings;
  Methods methods;
  KernelFit fit;
  /// For `predictTable`.
  Model model;
  /// The table's row for each entry of `fit.fitted`.
  std::vector<int> rows;
};

/// `fitKernel` on a table. Rows that cannot be used keep their place, with a status.
CurveAnalysis analyseCurve(AnalyseCurveOptions options, const OnProgress& onProgress = {});

}  // namespace farrier
