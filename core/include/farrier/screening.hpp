#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <variant>
#include <vector>

#include "farrier/types.hpp"

namespace farrier {

/// A value that seems to stand for "missing", as -9 or 999 often does.
struct SuspectedCode {
  int column = 0;
  double value = 0;
  /// How many rows have it.
  int count = 0;
  /// The least of the column's other values.
  double restLowest = 0;
  /// The greatest of them.
  double restHighest = 0;
};

struct ScreenColumnsOptions {
  /// Values that are not finite are passed over.
  Matrix x;
};

struct ColumnScreening {
  std::vector<SuspectedCode> codes;
  /// The columns that count the rows: whole numbers with no repeat and few gaps, in any order.
  std::vector<int> serial;
  /// The columns that could be IDs: whole numbers, of which at least ten differ.
  std::vector<int> wholeNumbers;
};

/// Finds numbers that may not be measurements: codes for a missing value, row numbers and IDs.
ColumnScreening screenColumns(const ScreenColumnsOptions& options, const OnProgress& onProgress = {});

enum class EstimateScale : std::uint8_t { linear, ratio };
constexpr auto namesOf(EstimateScale) { return std::array{"linear", "ratio"}; }

/// At most one of `se`, `lower` with `upper`, `statistic` and `p` gives the errors.
struct PrepareEstimatesOptions {
  std::vector<double> y;
  /// One standard error for all, or one for each. Those of ratios are of their logs.
  std::optional<std::variant<double, std::vector<double>>> se;
  /// The lower limit of each estimate's confidence interval.
  std::optional<std::vector<double>> lower;
  /// Its upper limit.
  std::optional<std::vector<double>> upper;
  /// Each estimate's t or z statistic.
  std::optional<std::vector<double>> statistic;
  /// Each estimate's two-sided p-value.
  std::optional<std::vector<double>> p;
  /// Odds, hazard and other ratios are fitted as their logs.
  /// @label Scale
  EstimateScale scale = EstimateScale::linear;
  /// The confidence level of `lower` and `upper`, if it is not 0.95.
  /// @flag Level of the limits
  std::optional<double> limitsLevel;
  /// The value that the fit will shrink toward, on the scale of `y`. Left out, it is 0, or a ratio of 1.
  std::optional<double> center;
  /// The degrees of freedom behind the errors, for all or for each. Every standard error is then widened to
  /// make its t the z of the same p-value. A p-value needs none.
  std::optional<std::variant<double, std::vector<double>>> df;
};

enum class EstimateFault : std::uint8_t {
  ratioNotPositive,
  limitNotPositive,
  limitsOutOfOrder,
  outsideLimits,
  pOutOfRange,
  noError,
  errorTooSmall,
  errorTooLarge,
  tooFar
};
constexpr auto namesOf(EstimateFault) {
  return std::array{"ratio-not-positive", "limit-not-positive", "limits-out-of-order",
                    "outside-limits",     "p-out-of-range",     "no-error",
                    "error-too-small",    "error-too-large",    "too-far"};
}

struct UnusableEstimate {
  int row = 0;
  EstimateFault fault = EstimateFault::noError;
};

/// Ratios are possible if the estimates are not negative, and likely if they also gather about 1.
enum class RatioEvidence : std::uint8_t { none, possible, likely };
constexpr auto namesOf(RatioEvidence) { return std::array{"none", "possible", "likely"}; }

/// The lists have an entry for every row, which means nothing in an unusable one.
struct PreparedEstimates {
  /// The logs of ratios. Absent on the linear scale.
  std::optional<std::vector<double>> y;
  /// Absent unless they were worked out from limits, statistics or p-values, or widened for `df`.
  std::optional<std::vector<double>> se;
  /// On the scale of the fit.
  double center = 0;
  /// The rows to leave out, in order, so that `fitMeans` takes the rest.
  std::vector<UnusableEstimate> unusable;
  RatioEvidence ratios = RatioEvidence::none;
  std::vector<SuspectedCode> codes;
  std::vector<Warning> warnings;
};

/// Turns estimates as they are published into the values and standard errors that `fitMeans` takes.
PreparedEstimates prepareEstimates(const PrepareEstimatesOptions& options, const OnProgress& onProgress = {});

}  // namespace farrier
