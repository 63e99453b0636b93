#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "farrier/family.hpp"

namespace farrier {

/// An option of `analyseRegression` that only some families take.
enum class FamilyOption : std::uint8_t {
  event,
  levels,
  status,
  strata,
  ties,
  offset,
  exposure,
  trials,
  cluster,
  noiseDf,
  start,
  censored
};
constexpr auto namesOf(FamilyOption) {
  return std::array{"event",    "levels", "status",  "strata",  "ties",  "offset",
                    "exposure", "trials", "cluster", "noiseDf", "start", "censored"};
}

enum class OutcomeForm : std::uint8_t { measurement, event, count, time, class_ };
constexpr auto namesOf(OutcomeForm) { return std::array{"measurement", "event", "count", "time", "class"}; }

enum class RatioKind : std::uint8_t { odds, rate, hazard };
constexpr auto namesOf(RatioKind) { return std::array{"odds", "rate", "hazard"}; }

struct FamilyFacts {
  /// What the outcome's column holds.
  OutcomeForm outcome = OutcomeForm::measurement;
  std::vector<FamilyOption> takes;
  /// What exp(β) is a ratio of. Under `multinomial` only differences between classes give ratios.
  std::optional<RatioKind> ratio;
  /// The classes have an order.
  bool isOrdered = false;
  /// Each class has its own coefficients.
  bool isPerClass = false;
};

/// For a form that offers only the options that apply.
FamilyFacts factsOf(Family family);

}  // namespace farrier
