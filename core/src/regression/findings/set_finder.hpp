#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "farrier/regression.hpp"

namespace farrier {

/// In a draw, a column is a signal if its effect exceeds this many of the standard errors that it would have
/// alone. Near copies may share one effect, which a higher cut would miss.
inline constexpr double leastSignal = 0.5;

/// A bit for each draw.
using DrawSet = std::vector<std::uint64_t>;

inline DrawSet noDraws(int draws) { return DrawSet((draws + 63) / 64); }
inline void addDraw(DrawSet& set, int draw) { set[draw / 64] |= 1ULL << (draw % 64); }
void addDraws(DrawSet& set, const DrawSet& more);
int countOf(const DrawSet& set);

struct SetEvidence {
  int draws = 0;
  /// For each column, the draws in which it is a signal.
  std::vector<DrawSet> signals;
  std::function<double(int, int)> correlation;
  /// Where the prior shrinks little, correlated columns with no effect take large values that cancel. A
  /// signal moves them one way, and only then are they a set.
  std::function<bool(const std::vector<int>& members)> hasOneSign;
};

/// Whether `level` of the draws of a sum have one sign.
bool hasOneSign(const std::vector<double>& draws, double level);

/// A set grows from the column that is most often a signal, until some member is one in `level` of the draws.
/// The sets have no names yet.
std::vector<CredibleSet> findCredibleSets(const SetEvidence& evidence, double level);

}  // namespace farrier
