#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

// What every regression of y on the columns of x has in common.

namespace farrier {

/// The distribution of `y` about the linear predictor η. docs/outcomes.md states each.
///
/// - `gaussian`, `student-t`: a measurement about η.
/// - `logistic`: 0 or 1, or the successes out of `trials`, with log odds η.
/// - `poisson`, `negative-binomial`: a count whose mean is exp(η).
/// - `cox`: a time, with `status`, whose hazard is in proportion to exp(η).
/// - `ordinal`, `multinomial`: a class 0, 1, …, K − 1, in order or not.
enum class Family : std::uint8_t {
  gaussian,
  logistic,
  studentT,
  poisson,
  negativeBinomial,
  cox,
  ordinal,
  multinomial
};
constexpr auto namesOf(Family) {
  return std::array{"gaussian",          "logistic", "student-t", "poisson",
                    "negative-binomial", "cox",      "ordinal",   "multinomial"};
}

/// How a Cox likelihood treats events at the same time.
enum class Ties : std::uint8_t { efron, breslow };
constexpr auto namesOf(Ties) { return std::array{"efron", "breslow"}; }

/// One for each row.
using Labels = std::vector<std::string>;

/// A column of x, by its index from 0 or by its name.
/// @exported
using ColumnRef = std::variant<int, std::string>;

/// One grouping of the rows into clusters, each of which has a random intercept.
struct ClusterTerm {
  /// A label for each row.
  /// @required
  Labels labels;
  std::optional<std::string> name = {};
  /// Columns of `x` whose slopes vary between the clusters too. They are correlated with the intercepts.
  std::vector<ColumnRef> slopes = {};
};

}  // namespace farrier
