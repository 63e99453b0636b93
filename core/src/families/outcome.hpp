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

/// All that is known of the rows but their predictors. A list that was not given is empty.
struct Outcome {
  Family family = Family::gaussian;
  std::vector<double> y;
  std::vector<double> offset;
  std::vector<double> weights;
  std::vector<double> trials;
  std::vector<double> status;
  Grouping strata;
  Grouping clusters;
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
};

/// Makes every check, the family's own included, and names the first row at fault.
Outcome checkedOutcome(const GivenOutcome& given, int rows);

Outcome outcomeOf(const auto& options, int rows) {
  return checkedOutcome({options.family, options.y, options.offset, options.weights, options.trials,
                         options.status, options.strata, options.cluster, options.ties},
                        rows);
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
