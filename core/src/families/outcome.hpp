#pragma once

#include <optional>
#include <span>
#include <vector>

#include "farrier/family.hpp"
#include "farrier/types.hpp"

namespace farrier {

/// Each row's place among `names`, which are in the order of first appearance. Both are empty for no
/// grouping.
struct Grouping {
  std::vector<int> ofRow;
  Labels names;

  int count() const { return static_cast<int>(names.size()); }
};

/// For each cluster of `fine`, the one of `coarse` that holds it, or -1 if it has no rows. Nothing unless the
/// one is nested in the other.
std::optional<std::vector<int>> parentsOf(const Grouping& fine, const Grouping& coarse);

/// A grouping whose clusters have random intercepts, and perhaps slopes.
struct RandomEffects {
  Grouping clusters;
  std::optional<std::string> name;
  /// Once a fit has its x: the columns that have slopes, and their values as the sampler sees them.
  std::vector<int> columns;
  Matrix slopes;

  /// The intercept, and then the slopes.
  int components() const { return 1 + slopes.columns; }
  /// What a component's effect is multiplied by in a row.
  double weight(int row, int component) const { return component == 0 ? 1 : slopes(row, component - 1); }
};

/// All that is known of the rows but their predictors. A list that was not given is empty.
struct Outcome {
  Family family = Family::gaussian;
  std::vector<double> y;
  std::vector<double> offset;
  std::vector<double> weights;
  std::vector<double> trials;
  std::vector<double> status;
  Grouping strata;
  /// When each row came under observation.
  std::vector<double> start;
  std::vector<RandomEffects> groupings;
  /// The rows that folds keep together.
  Grouping units;
  Ties ties = Ties::efron;
  double noiseDf = 0;
  /// Of the whole data, so that a fold keeps the count. 0 unless y is a class.
  int classes = 0;

  int rows() const { return static_cast<int>(y.size()); }
  double weight(int row) const { return weights.empty() ? 1 : weights[row]; }
  double offsetAt(int row) const { return offset.empty() ? 0 : offset[row]; }
  double trialsAt(int row) const { return trials.empty() ? 1 : trials[row]; }
  /// How many rows the data stand for.
  double totalWeight() const;
};

/// The options that describe an outcome, as several functions take them.
struct GivenOutcome {
  Family family;
  const std::vector<double>& y;
  const std::optional<std::vector<double>>&offset, &weights, &trials, &status;
  const std::optional<Labels>&strata, &cluster;
  std::optional<Ties> ties;
  const std::optional<std::vector<double>>& start;
  std::span<const ClusterTerm> groupings = {};
  const Labels* subject = nullptr;
};

/// Makes every check, the family's own included, and names the first row at fault.
Outcome checkedOutcome(const GivenOutcome& given, int rows);

Outcome outcomeOf(const auto& options, int rows) {
  GivenOutcome given{options.family, options.y,      options.offset,  options.weights, options.trials,
                     options.status, options.strata, options.cluster, options.ties,    options.start};
  if constexpr (requires { options.groupings; }) {
    given.groupings = options.groupings;
    if (options.subject) given.subject = &*options.subject;
  }
  return checkedOutcome(given, rows);
}

Outcome selectRows(const Outcome& outcome, std::span<const int> rows);

/// Takes the rows of weight 0 out of both.
void dropWeightlessRows(Matrix& x, Outcome& outcome);

/// Refuses the first of `values` that is not `valid`, as in "y[3] must be `rule`".
void requireEach(std::string_view option, std::span<const double> values, const Message& rule,
                 bool (*valid)(double));

/// Refuses a list that does not have one entry for each row.
void requireOnePerRow(std::string_view option, std::size_t length, int rows);

bool isCount(double value);

}  // namespace farrier
