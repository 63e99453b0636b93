#pragma once

#include "regression/transition.hpp"
#include "regression/transitions/local_scale.hpp"
#include "regression/transitions/visit_plan.hpp"

namespace farrier {

/// For some columns in turn, updates u_j with beta_j integrated out, and then draws beta_j.
template <Design D>
class Sweep final : public Transition<D> {
 public:
  static constexpr const char* title = "sweep";

  static bool applies(const State& /*state*/) { return true; }
  explicit Sweep(const State& state) : Transition<D>(title, {.cost = 3.5 * passCost(state.problem)}) {}

  Tally apply(State& state, D& design, const Turn& turn) override {
    const std::span<const Visit> visits = plan_.draw(state, turn);
    // The standardised error of beta_j is independent of u_j. To keep some of it, with the other sign, moves
    // correlated columns faster than a fresh one would (Adler 1981).
    const double kept = turn.arriving ? 0 : 0.6;
    const double fresh = std::sqrt(1 - square(kept));
    const double noisePrecision = 1 / square(state.sigma);
    Tally tally{std::ssize(visits)};
    typename D::Pass pass(design);
    for (const auto& [j, isThorough, fromPrior] : visits) {
      const double c = design.squaredNorm(j);
      const double evidencePerSquare = noisePrecision / c;
      double error = state.sigma * state.random.normal();
      const double z = pass.visit(j) + c * state.beta[j];
      double variance = 0;
      if (j < state.firstPenalized) {
        variance = 1 / (c + state.precision(j));
        ++tally.accepted;
      } else {
        const LocalScale local(state, c, z * z * evidencePerSquare);
        const Scale before = local.at(state.u[j]);
        const double last = (state.beta[j] - before.variance * z) / std::sqrt(before.variance);
        if (std::abs(last) < largestError * state.sigma) error = fresh * error - kept * last;
        const Scale after =
            j < state.firstShared ? local.update(before, fromPrior, isThorough, turn.backward) : before;
        tally.accepted += after.u != before.u ? 1 : 0;
        state.u[j] = after.u;
        variance = after.variance;
      }
      const double drawn = variance * z + std::sqrt(variance) * error;
      pass.shift(drawn - state.beta[j]);
      state.beta[j] = drawn;
    }
    pass.finish();
    return tally;
  }

 private:
  /// Chance never reaches it. Rounding can, where the variance is next to nothing, and must not be kept.
  static constexpr double largestError = 8;

  VisitPlan plan_;
};

}  // namespace farrier
