#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "farrier/compare_priors.hpp"
#include "farrier/means.hpp"
#include "farrier/screening.hpp"
#include "farrier/table.hpp"

namespace farrier {

/// The errors come from one of `se`, `lower` with `upper`, `statistic` and `p`. With none, the noise level is
/// estimated.
struct EstimateOptions {
  /// The estimates.
  /// @flag Estimates
  ColumnName y;
  /// The standard errors, or one number for all; for ratios, those of their logs.
  /// @flag Standard errors
  std::optional<std::variant<ColumnName, double>> se;
  /// The lower confidence limits.
  /// @flag Lower limits
  std::optional<ColumnName> lower;
  /// The upper confidence limits.
  /// @flag Upper limits
  std::optional<ColumnName> upper;
  /// The t or z statistics.
  /// @flag Statistics
  std::optional<ColumnName> statistic;
  /// The two-sided p-values.
  /// @flag Two-sided p-values
  std::optional<ColumnName> p;
  /// Odds, hazard and other ratios are fitted as their logs.
  /// @label Scale
  std::optional<EstimateScale> scale;
  /// The confidence level of `lower` and `upper`, if it is not 0.95.
  /// @flag Level of the limits
  std::optional<double> limitsLevel;
  /// The degrees of freedom behind the errors, or one number for all. By default they come from a column of
  /// that name, or from the p-values beside them.
  /// @flag Degrees of freedom
  std::optional<std::variant<ColumnName, double>> df;
};

struct AnalyseMeansOptions {
  Table table;
  /// @flat
  EstimateOptions estimates;
  /// The column that names the rows. It is kept exactly as typed, and takes no part in the fit.
  std::optional<ColumnName> id;
  /// The value to shrink toward, by default 0 or a ratio of 1, or `"estimate"` for the one of highest
  /// marginal likelihood.
  /// @label Centre
  std::optional<Center> center;
  /// The priors to rank by their evidence. Default: the horseshoe, the Laplace and the normal. `[]` ranks
  /// none.
  std::optional<std::vector<Prior>> compare;
  /// The prior and the rule for signals. The table and the options above supply its data and its centre.
  /// @flat @group The model
  MeansOptions fit = {};
  /// How many threads weigh the priors: 0 for one per processor.
  /// @native
  int threads = 1;
  /// @flat @group What the table means
  ReadingOptions reading = {};
};

struct MeansTables {
  /// The table's own columns, then the results and a status for every row.
  ResultTable estimates;
  std::optional<ResultTable> priors;
  /// If `draws` was given, in the form that R's posterior package reads.
  std::optional<ResultTable> draws;
};

struct MeansAnalysis {
  /// The answer in plain words, the main finding first.
  std::vector<std::string> summary;
  /// Results by name, each ready for `writeCsv`. The first is the main one.
  MeansTables tables;
  /// The fit's own, and those about rows that were left out.
  std::vector<Warning> warnings;
  Methods methods;
  /// Of the logs, if the estimates are ratios.
  MeansFit fit;
  std::optional<PriorComparison> comparison;
  /// The table's row for each entry of `fit`.
  RowList rows;
};

/// `fitMeans` and `comparePriors` on a table. Rows that cannot be used keep their place, with a status.
MeansAnalysis analyseMeans(AnalyseMeansOptions options, const OnProgress& onProgress = {});

}  // namespace farrier
