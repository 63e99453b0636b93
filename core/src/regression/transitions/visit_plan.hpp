#pragma once

#include "regression/transition.hpp"

namespace farrier {

struct Visit {
  int column;
  /// It would have been made whatever the state, so it may propose anything.
  bool isThorough;
  double fromPrior;
};

/// Chooses the columns that one pass visits. Among thousands, the data hardly see most, and to visit those
/// costs much and changes little. So a pass takes the free and active columns, one stripe of the rest, and
/// any whose u_j is large or would be if its proposal were accepted. That last choice depends only on the
/// unordered pair of old and new u_j, so the way back is chosen alike.
class VisitPlan {
 public:
  /// They are valid until the next call.
  std::span<const Visit> draw(State& state, const Turn& turn) {
    const Tuning& tuning = turn.tuning;
    reasons_.assign(state.columns, Reason::none);
    const double bound = markLargeProposals(state, tuning);
    std::fill_n(reasons_.begin(), state.firstPenalized, Reason::always);
    for (const int j : tuning.activeColumns) reasons_[j] = Reason::always;
    for (auto j = turn.passesBefore() % tuning.stripes; j < state.columns; j += tuning.stripes)
      reasons_[j] = Reason::always;

    visits_.resize(state.columns);
    const std::span visits = std::span(visits_).first(collect(state.u, bound));
    const Mixing& prior = *state.mixing;
    for (auto& [j, isThorough, fromPrior] : visits) {
      isThorough = reasons_[j] == Reason::always;
      fromPrior = reasons_[j] == Reason::largeProposal ? prior.drawAbove(state.random, bound)
                                                       : prior.draw(state.random);
      while (reasons_[j] == Reason::none && fromPrior > bound) fromPrior = prior.draw(state.random);
    }
    if (turn.backward) std::ranges::reverse(visits);
    return visits;
  }

 private:
  enum class Reason : std::uint8_t { none, largeProposal, always };

  /// Returns the u that counts as large. It finds the proposals above that by the gaps between them.
  double markLargeProposals(State& state, const Tuning& tuning) {
    constexpr double leastChance = 1e-3;
    constexpr double mostChance = 0.6;
    if (tuning.leastSeenVariance == infinity) return infinity;
    double bound = tuning.leastSeenVariance / square(state.tau);
    const auto chanceAbove = [&] { return 1 - state.mixing->cdf(std::log(bound)); };
    double chance = chanceAbove();
    for (int tries = 0; tries < 10 && chance > mostChance; ++tries) {
      bound *= 4;
      chance = chanceAbove();
    }
    if (!(chance > leastChance && chance <= mostChance)) return infinity;
    const double meanGap = -1 / std::log1p(-chance);
    const auto gap = [&] { return static_cast<int>(meanGap * state.random.exponential()); };
    for (int j = gap(); j < state.columns; j += 1 + gap()) reasons_[j] = Reason::largeProposal;
    return bound;
  }

  /// Returns how many. A column that is not wanted is overwritten, which spares a branch.
  std::size_t collect(std::span<const double> u, double bound) {
    const std::span<const Reason> reasons = reasons_;
    const std::span visits = visits_;
    std::size_t count = 0;
    for (std::size_t j = 0; j < u.size(); ++j) {
      visits[count].column = static_cast<int>(j);
      count += static_cast<std::size_t>(reasons[j] != Reason::none) | static_cast<std::size_t>(u[j] > bound);
    }
    return count;
  }

  std::vector<Reason> reasons_;
  std::vector<Visit> visits_;
};

}  // namespace farrier
