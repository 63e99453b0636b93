#pragma once

#include "designs/likelihood_fit.hpp"
#include "regression/transition.hpp"

namespace farrier {

/// Where each class has its own coefficients, adding one number to all those of a column leaves the
/// likelihood as it was. Moves of one coefficient would only creep along that ridge.
class ShiftClasses final : public Transition<LikelihoodFit> {
 public:
  static bool applies(const State& state) { return state.predictors > 1; }
  explicit ShiftClasses(const State& /*state*/)
      : Transition<LikelihoodFit>("shift classes", {.passes = Passes::last}) {}

  Tally apply(State& state, LikelihoodFit& fit, const Turn& /*turn*/) override {
    Tally tally;
    for (int first = 0; first < state.columns; first += state.predictors) {
      const bool isFree = first < state.firstPenalized;
      if (!isFree && !isSeen(state, fit, first, std::span(state.u).subspan(first, state.predictors)))
        continue;
      if (!isFree && first < state.firstShared && !state.scalesAreFixed)
        tally += Tally::of(jump(state, fit, first));
      double precision = 0;
      double pull = 0;
      for (int j = first; j < first + state.predictors; ++j) {
        precision += state.precision(j);
        pull += state.precision(j) * state.beta[j];
      }
      if (!std::isfinite(precision + pull)) continue;
      shift(state, fit, first, state.random.normal() / std::sqrt(precision) - pull / precision);
      tally += Tally::of(true);
    }
    if (tally.accepted > 0) fit.reevaluate();
    return tally;
  }

 private:
  static bool isSeen(const State& state, const LikelihoodFit& fit, int first, Values u) {
    return fit.squaredNorm(first) * square(state.tau) * std::ranges::max(u) > 1;
  }

  static void shift(State& state, LikelihoodFit& fit, int first, double change) {
    for (int j = first; j < first + state.predictors; ++j) state.beta[j] += change;
    fit.addToAllPredictors(first, change);
  }

  /// The prior holds some class near 0, and which one is a choice of modes. This gives one class the
  /// coefficient of another, and scales each u_j with its coefficient's square. The same two classes the
  /// other way undo it.
  static bool jump(State& state, LikelihoodFit& fit, int first) {
    const int from = state.random.index(state.predictors);
    const int to = (from + 1 + state.random.index(state.predictors - 1)) % state.predictors;
    const double change = state.beta[first + to] - state.beta[first + from];
    const auto logPrior = [&](double u, double beta) {
      return state.mixing->logDensity(std::log(u)) -
             (std::log(state.varianceAt(u)) + square(beta) / state.varianceAt(u)) / 2;
    };
    std::vector<double> u;
    double logRatio = 0;
    for (int j = first; j < first + state.predictors; ++j) {
      u.push_back(state.u[j] * square(1 + change / state.beta[j]));
      if (!(u.back() > 0 && u.back() < infinity)) return false;
      logRatio += logPrior(u.back(), state.beta[j] + change) - logPrior(state.u[j], state.beta[j]);
    }
    if (!isSeen(state, fit, first, u) || !(logRatio > -state.random.exponential())) return false;
    std::ranges::copy(u, state.u.begin() + first);
    shift(state, fit, first, change);
    return true;
  }
};

}  // namespace farrier
