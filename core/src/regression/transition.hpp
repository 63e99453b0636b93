#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>

#include <utility>
#include <vector>

#include "regression/state.hpp"

namespace farrier {

using ColumnPair = std::pair<int, int>;

/// What a chain has learnt in warm-up, for all its transitions. It is fixed afterwards, which keeps the chain
/// exact.
struct Tuning {
  /// Of the columns with a local scale of their own, those that were shrunk least. They mix slowest, so they
  /// are visited most.
  std::vector<int> activeColumns;
  /// Active columns, each with some that are correlated with it.
  std::vector<ColumnPair> pairs;
  /// How many passes follow the first in an iteration.
  int revisits = 1;
  /// A sweep takes so many passes to reach every column, but follows any whose v_j is above that variance.
  int stripes = 1;
  double leastSeenVariance = infinity;
  /// How many revisits lie between two that move several columns at once. Those repay their cost only among
  /// strongly correlated columns.
  int jointPeriod = 1;
  /// How many iterations lie between two in which the local transitions run.
  int localPeriod = 1;
  /// From 0 to 1: how nearly the fit separates the classes.
  double separation = 0;
};

/// Where in an iteration a transition is applied.
struct Turn {
  const Tuning& tuning;
  /// From 1.
  int iteration = 1;
  int pass = 0;
  /// In warm-up a transition may tune itself. While `arriving` from its start, it need not even be exact.
  bool warmingUp = false;
  bool arriving = false;
  /// Take every step in the opposite order, which gives the transition's time reversal.
  bool backward = false;

  std::int64_t passesBefore() const { return std::int64_t{iteration - 1} * (tuning.revisits + 1) + pass; }

  /// Calls `visit` on each, in the order of this turn.
  void inOrder(const auto& items, auto visit) const {
    const auto count = std::ssize(items);
    for (std::ptrdiff_t k = 0; k < count; ++k) visit(items[backward ? count - 1 - k : k]);
  }
};

/// A draw from an exact conditional, or a step that moves, counts as accepted.
struct Tally {
  std::int64_t proposed = 0;
  std::int64_t accepted = 0;

  static Tally of(bool accepted) { return {1, accepted ? 1 : 0}; }
  double acceptance() const {
    return static_cast<double>(accepted) / static_cast<double>(std::max<std::int64_t>(proposed, 1));
  }
  void operator+=(const Tally& other) {
    proposed += other.proposed;
    accepted += other.accepted;
  }
};

enum class Passes : std::uint8_t { first, all, joint, last };

struct Timing {
  Passes passes = Passes::all;
  /// About how many multiplications it takes in an iteration. Schedules rest on counts, and never on a clock,
  /// so that a seed gives one result everywhere.
  double cost = 0;
  /// It runs only every so many iterations, as often as it earns, and `cost` is that of one use.
  bool occasional = false;
  /// If occasional, whether warm-up tries it to see how far it moves.
  bool tried = true;
  /// It gives way when another transition moves everything at once: see `Tuning::localPeriod`.
  bool local = true;
};

/// The cost of reading the design once, with what it takes to start on each row and column.
inline double passCost(const RegressionProblem& problem) {
  const Matrix& x = problem.x;
  const double perColumn = isSparse(x) ? static_cast<double>(x.values.size()) / x.columns : x.rows;
  return (perColumn + 150) * problem.coefficients() + 50 * (x.rows + 150.0);
}

/// A step of a chain that leaves the posterior unchanged, by itself. Each also has
/// `static bool applies(const State&)`, and a constructor from the state that does no heavy work.
template <Fit F>
class Transition {
 public:
  Transition(const char* name, Timing timing) : name(name), timing(timing) {}
  virtual ~Transition() = default;

  virtual Tally apply(State& state, F& fit, const Turn& turn) = 0;
  /// Before the first iteration, with `iteration` 0, and after each of warm-up.
  virtual void learn(const State& /*state*/, F& /*fit*/, Tuning& /*tuning*/, int /*iteration*/) {}
  /// If occasional: the time that it deserves beside all the others. `merit` is how far it moved the
  /// coefficients for its cost, over the same for them.
  virtual double share(double merit, const Tuning& /*tuning*/) const { return merit; }

  const char* const name;
  const Timing timing;
};

template <Fit F>
using Transitions = std::vector<std::unique_ptr<Transition<F>>>;

/// Those that apply, in the order in which they run. The list is in regression/transitions/list.hpp.
template <Fit F>
Transitions<F> transitionsFor(const State& state);

/// Of those, the ones that take the design's weights and target as they find them.
template <Design D>
Transitions<D> leastSquaresTransitions(const State& state);

template <Fit F>
bool runsInPass(const Transition<F>& transition, const Turn& turn) {
  const Tuning& tuning = turn.tuning;
  switch (transition.timing.passes) {
    case Passes::first:
      return turn.pass == 0;
    case Passes::joint:
      return turn.pass > 0 && (turn.passesBefore() - turn.iteration) % tuning.jointPeriod == 0;
    case Passes::last:
      return turn.pass == tuning.revisits;
    case Passes::all:
      break;
  }
  return true;
}

}  // namespace farrier
