#include "tables/screening/codes.hpp"

#include "numerics/scalar.hpp"
#include "tables/screening/tally.hpp"

namespace farrier::screening {
namespace {

constexpr int fewestOthers = 10;
/// Surveys tell "refused", "unknown" and "not asked" apart, as in 97, 98 and 99.
constexpr int mostCodesAtOneEnd = 3;

/// The numbers that people choose as codes: -1, or either sign of 9, 88, 777, 998, 99.9 and the like.
bool isCustomary(double value) {
  if (value == -1) return true;
  const double size = std::abs(value);
  double nines = 9;
  for (int digits = 1; digits <= 12; ++digits, nines = 10 * nines + 9) {
    for (const double code : {nines, nines - 1, nines - 2, nines / 9 * 8, nines / 9 * 7, nines + 0.9,
                              nines + 0.99, nines + 0.999}) {
      if (std::abs(size - code) < 1e-6) return true;
    }
  }
  return false;
}

/// How the values at one end of a column stand against the rest.
struct Standing {
  /// The farthest of them.
  double value;
  /// Of the commonest of them.
  int count;
  int restCount;
  /// Of the nearest level of the rest, and whether no other is commoner.
  int nextCount;
  bool nextIsMode;
  int restLevels;
  double restLowest;
  /// From the nearest of them to the rest.
  double gap;
  double range;
  double sd;
  /// The mean step between the nearest few levels of the rest.
  double step;
  bool evenSteps;
};

double sdOf(std::span<const Level> levels, int count) {
  double mean = 0;
  for (const Level& level : levels) mean += level.value * level.count / count;
  double squares = 0;
  for (const Level& level : levels) squares += square(level.value - mean) * level.count;
  return std::sqrt(squares / count);
}

/// `levels` run inward from the end in question, and the first `size` are under suspicion.
Standing standingOf(std::span<const Level> levels, int size) {
  const auto rest = levels.subspan(size);
  const auto distance = [&](int from, int to) { return std::abs(rest[from].value - rest[to].value); };
  const int last = static_cast<int>(rest.size()) - 1;
  const int steps = std::min(last, 5);
  const int restCount = countOf(rest);
  return {.value = levels[0].value,
          .count = std::ranges::max(levels.first(size), {}, &Level::count).count,
          .restCount = restCount,
          .nextCount = rest[0].count,
          .nextIsMode = rest[0].count == std::ranges::max(rest, {}, &Level::count).count,
          .restLevels = last + 1,
          .restLowest = std::min(rest[0].value, rest[last].value),
          .gap = std::abs(levels[size - 1].value - rest[0].value),
          .range = distance(0, last),
          .sd = sdOf(rest, restCount),
          .step = distance(0, steps) / steps,
          .evenSteps = distance(0, last) == last * distance(0, 1)};
}

bool customaryValueIsCode(const Standing& end) {
  if (end.value < 0 && end.restLowest >= 0) {
    if (end.value != -1) return true;
    if (end.count < 2) return false;
    if (end.restLowest >= 1) return end.count >= 3 || end.gap >= end.sd;
    // A scale may well run -1, 0, 1, 2, and the tail of a measurement may end at -1.
    return end.restLevels >= 8 && (end.nextIsMode || (end.count >= 4 && end.count > 3 * end.nextCount));
  }
  // A 9 is a code on a short scale, but not among doses of 1, 3 and 9.
  if (end.value > 0 && end.value <= 9 && end.step > 1) return false;
  if (end.gap < 3 * end.step) return false;
  if (end.count >= 3) return end.gap >= end.sd;
  if (end.count == 2) return end.gap >= end.range;
  return (std::abs(end.value) >= 99 || end.restLevels == 2) && end.gap >= 3 * end.range;
}

bool otherValueIsCode(const Standing& end) {
  // The top dose of 0.1, 1, 10 and 100 stands far from the rest too.
  const bool mayBeDesigned = 3 * end.count >= end.restCount || (end.restLevels < 8 && !end.evenSteps);
  // So does the rare class of an indicator or a genotype whose gaps were filled with means.
  if (mayBeDesigned || end.gap <= 2) return false;
  // So does the 0 of an amount that many rows do without, but not a few among heights.
  if (end.value == 0) return end.count >= 3 && 10 * end.count <= end.restCount && end.gap >= 2 * end.range;
  return isWhole(end.value) && end.count >= 2 && end.gap >= 5 * end.step && end.gap >= 3 * end.range;
}

/// How many of the first levels are codes.
int codesAtStart(std::span<const Level> levels) {
  const int most = std::min(mostCodesAtOneEnd, static_cast<int>(levels.size()) - 2);
  // 7, 8 and -1 are ordinary numbers too, and a code of them comes with a 9 or an impossible sign.
  const auto mayLead = [&](double value) {
    return isCustomary(value) && (std::abs(value) >= 9 || (value < 0 && levels[1].value >= 0));
  };
  int customary = 0;
  if (most > 0 && mayLead(levels[0].value)) {
    while (customary < most && isCustomary(levels[customary].value)) ++customary;
  }
  for (int size = customary; size > 0; --size) {
    const Standing end = standingOf(levels, size);
    if (end.restCount >= fewestOthers && customaryValueIsCode(end)) return size;
  }
  if (most < 1) return 0;
  const Standing end = standingOf(levels, 1);
  return end.restCount >= fewestOthers && otherValueIsCode(end) ? 1 : 0;
}

/// Spares most columns of measurements a sort.
bool eitherEndMayBeCode(std::span<const double> values) {
  double lowest = infinity;
  double highest = -infinity;
  for (const double value : values) {
    if (!std::isfinite(value)) continue;
    lowest = std::min(lowest, value);
    highest = std::max(highest, value);
  }
  return lowest < highest &&
         (isWhole(lowest) || isWhole(highest) || isCustomary(lowest) || isCustomary(highest));
}

}  // namespace

std::vector<SuspectedCode> suspectedCodes(std::span<const double> values) {
  if (!eitherEndMayBeCode(values)) return {};
  std::vector<Level> levels = tally(values);
  std::vector<SuspectedCode> codes;
  // Low, high and low again, since a code at one end can hide one at the other.
  for (int pass = 0; pass < 3; ++pass) {
    const int found = codesAtStart(levels);
    for (int k = 0; k < found; ++k) codes.push_back({.value = levels[k].value, .count = levels[k].count});
    levels.erase(levels.begin(), levels.begin() + found);
    std::ranges::reverse(levels);
  }
  for (SuspectedCode& code : codes) {
    code.restLowest = levels.back().value;
    code.restHighest = levels.front().value;
  }
  return codes;
}

}  // namespace farrier::screening
