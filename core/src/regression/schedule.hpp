#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

#include "jobs/watch.hpp"
#include "regression/passes.hpp"

namespace farrier {

/// Runs a chain's transitions, knowing none by name. During warm-up it learns which columns are active, and
/// how often each occasional transition earns its cost.
template <Fit F>
class Schedule {
 public:
  struct Slot {
    std::unique_ptr<Transition<F>> transition;
    Tally tally;
    /// How many iterations lie between two uses; 0 for none at all.
    int period = 1;
    /// In warm-up, if it is occasional: how far its uses moved beta.
    double distance = 0;
    int uses = 0;
  };

  explicit Schedule(const State& state) : activity_(state.columns) {
    for (auto& transition : transitionsFor<F>(state)) {
      if (!transition->timing.occasional) cost_ += transition->timing.cost;
      slots_.push_back({std::move(transition)});
    }
    for (Slot& slot : slots_) {
      const Timing& timing = slot.transition->timing;
      if (!timing.occasional) continue;
      slot.period = timing.tried
                        ? static_cast<int>(std::min(1 + 2 * timing.cost / cost_, 0.6 * state.problem.warmup))
                        : 0;
    }
    // Where the classes may separate, tau waits on the moves that an iteration makes only once.
    planPasses<F>(tuning_, state, Design<F> && maySeparate(state) ? 1 : 5);
  }

  /// About how many multiplications an iteration takes.
  double cost() const { return cost_; }
  const std::vector<Slot>& slots() const { return slots_; }
  const Tuning& tuning() const { return tuning_; }

  /// `iteration` counts from 1, and the problem's first `warmup` are warm-up.
  void iterate(State& state, F& fit, int iteration) {
    const int warmup = state.problem.warmup;
    if (iteration == 1) learn(state, fit, 0);
    if (fit.rounding > 200 || iteration % 64 == 0) fit.refresh(state.beta);
    Turn turn{.tuning = tuning_,
              .iteration = iteration,
              .warmingUp = iteration <= warmup,
              .arriving = iteration <= warmup / 5};
    // The first steps are long because the chain starts far away, which says nothing of how it will mix.
    const bool measures = turn.warmingUp && !turn.arriving;
    if (measures) measured_ = state.beta;
    const bool isLocal = iteration % tuning_.localPeriod == 0;
    for (; turn.pass <= tuning_.revisits; ++turn.pass) {
      for (Slot& slot : slots_) {
        const Timing& timing = slot.transition->timing;
        if (slot.period == 0 || iteration % slot.period != 0 || (timing.local && !isLocal) ||
            !runsInPass(*slot.transition, turn))
          continue;
        checkpoint();
        if (measures && timing.occasional) regularDistance_ += distanceMoved(state, fit);
        slot.tally += slot.transition->apply(state, fit, turn);
        if (!measures || !timing.occasional) continue;
        slot.distance += distanceMoved(state, fit);
        ++slot.uses;
      }
    }
    if (measures) regularDistance_ += distanceMoved(state, fit);
    if (turn.warmingUp) learn(state, fit, iteration);
  }

 private:
  /// The least and the most time that an occasional transition takes, beside that of all the regular ones.
  static constexpr double leastShare = 0.03;
  static constexpr double mostShare = 4;
  // A visit under a general likelihood costs an exponential a row, so it is made to fewer columns.
  static constexpr int fewestActive = Design<F> ? 32 : 24;
  static constexpr int columnsPerActive = Design<F> ? 25 : 100;
  static constexpr double leastPartnerCorrelation = 0.4;
  static constexpr double strongCorrelation = 0.7;

  /// Since it was last asked, squared and in standard errors.
  double distanceMoved(const State& state, const F& fit) {
    double sum = 0;
    for (int j = state.firstPenalized; j < state.columns; ++j)
      sum += fit.squaredNorm(j) * square(state.beta[j] - measured_[j]);
    measured_ = state.beta;
    return sum / square(state.sigma);
  }

  void learn(const State& state, F& fit, int iteration) {
    for (Slot& slot : slots_) slot.transition->learn(state, fit, tuning_, iteration);
    tuning_.leastSeenVariance = leastSeenVariance(state, fit);
    if (iteration == 0) return;
    const int warmup = state.problem.warmup;
    for (int j = state.firstPenalized; j < state.columns; ++j)
      activity_[j] += 1 - 1 / (1 + state.signalOdds(fit, j));
    if (iteration == warmup && Design<F> && maySeparate(state) && tuning_.separation < 0.3)
      planPasses<F>(tuning_, state, 3);
    if (iteration == warmup / 5 || iteration == warmup) chooseActiveColumns(state, fit);
    if (iteration == warmup) setPeriods(0.8 * warmup);
  }

  /// A use is worth as many iterations as it would take them to diffuse as far.
  void setPeriods(double iterations) {
    for (Slot& slot : slots_) {
      if (!slot.transition->timing.occasional) continue;
      const double cost = slot.transition->timing.cost / cost_;
      const double worth = slot.uses > 0 ? (slot.distance / slot.uses) / (regularDistance_ / iterations) : 0;
      const double share = slot.transition->share(worth / cost, tuning_);
      if (std::isfinite(share))
        slot.period = static_cast<int>(std::ceil(cost / std::clamp(share, leastShare, mostShare)));
    }
  }

  void chooseActiveColumns(const State& state, const F& fit) {
    const int penalized = state.firstShared - state.firstPenalized;
    const int count = fewestActive + penalized / columnsPerActive;
    std::vector<int>& active = tuning_.activeColumns =
        largestFirst(std::span(activity_).subspan(state.firstPenalized, penalized), count);
    for (int& j : active) j += state.firstPenalized;
    // Finding one column's partners costs as much as a sweep.
    if (!state.scalesAreFixed)
      tuning_.pairs = closestPairs(state, fit, std::span(active).first(std::min({penalized, count, 250})));
    const bool isStrong = std::ranges::any_of(tuning_.pairs, [&](const ColumnPair& pair) {
      return std::abs(fit.cosine(pair.first, pair.second)) > strongCorrelation;
    });
    tuning_.jointPeriod = isStrong ? 1 : std::max(tuning_.revisits, Design<F> ? 3 : 1);
  }

  static std::vector<ColumnPair> closestPairs(const State& state, const F& fit,
                                              std::span<const int> columns) {
    // An effect that strays to a column outside the pairs is slow to return.
    const int partners = Design<F> ? std::clamp(state.columns / 200, 4, 16) : 6;
    std::vector<ColumnPair> pairs;
    std::vector<double> closeness(state.firstShared);
    for (const int j : columns) {
      for (int k = state.firstPenalized; k < state.firstShared; ++k) closeness[k] = square(fit.cosine(j, k));
      for (const int k : largestFirst(closeness, partners + 1)) {
        if (k != j && closeness[k] > square(leastPartnerCorrelation))
          pairs.emplace_back(std::min(j, k), std::max(j, k));
      }
    }
    std::ranges::sort(pairs);
    pairs.erase(std::ranges::unique(pairs).begin(), pairs.end());
    return pairs;
  }

  std::vector<Slot> slots_;
  Tuning tuning_;
  double cost_ = 0;
  /// Sums over warm-up: of 1 - kappa for each column, and of how far the regular transitions moved beta.
  std::vector<double> activity_;
  double regularDistance_ = 0;
  std::vector<double> measured_;
};

}  // namespace farrier
