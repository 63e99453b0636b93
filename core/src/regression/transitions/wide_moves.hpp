#pragma once

#include "designs/likelihood_fit.hpp"
#include "regression/transition.hpp"
#include "regression/transitions/column_move.hpp"
#include "regression/transitions/local_scale.hpp"

namespace farrier {

/// Lets a column pass between noise and signal in one step, which a proposal from the prior seldom does. The
/// first pass tries every column that the data favour, and the others try the active columns.
class WideMoves final : public Transition<LikelihoodFit> {
 public:
  static bool applies(const State& state) { return !state.scalesAreFixed; }
  explicit WideMoves(const State& state)
      : Transition<LikelihoodFit>("wide moves", {.cost = 8 * passCost(state.problem),
                                                 .occasional = hasManyClasses(state.problem)}) {}

  Tally apply(State& state, LikelihoodFit& fit, const Turn& turn) override {
    Tally tally;
    if (turn.pass == 0) half_ = 1 - half_;
    fit.forEachPredictor([&](int predictor) {
      tally +=
          turn.pass > 0 ? tryActive(state, fit, turn, predictor) : tryFavoured(state, fit, turn, predictor);
    });
    return tally;
  }

 private:
  static Tally tryActive(State& state, LikelihoodFit& fit, const Turn& turn, int predictor) {
    Tally tally;
    for (const int j : turn.tuning.activeColumns) {
      if (j % state.predictors != predictor) continue;
      tally += Tally::of(moveColumn(state, fit, j, candidates(state, fit, j), turn.arriving));
      // A signal of very many standard errors is beyond the proposal's reach, but holds u_j near it.
      updateScaleGivenCoefficients(state, std::array{j});
    }
    return tally;
  }

  /// This costs a dot product for every column, and new signals are rare, so it takes half of them in turn.
  Tally tryFavoured(State& state, LikelihoodFit& fit, const Turn& turn, int predictor) const {
    Tally tally;
    for (int j = state.firstPenalized + half_ * state.predictors + predictor; j < state.firstShared;
         j += 2 * state.predictors) {
      // The move must end where it could have begun, or it could not be undone.
      const auto isFavoured = [&](Values score, double beta) {
        const double c = fit.squaredNorm(j);
        return square(fit.columns.dotWith(j, score) + c * beta) > strongEvidence * c;
      };
      if (isFavoured(fit.expansion().score, state.beta[j]))
        tally += Tally::of(moveColumn(state, fit, j, candidates(state, fit, j), turn.arriving, isFavoured));
    }
    return tally;
  }

  /// The proposal is centred on an effect of three standard errors.
  static std::array<Candidate, 2> candidates(State& state, const LikelihoodFit& fit, int j) {
    const WideProposal wide(state, 9 / fit.squaredNorm(j));
    const auto candidate = [&](double u) {
      return Candidate{u, state.varianceAt(u), -std::log(wide.overPrior(u))};
    };
    return {candidate(state.u[j]), candidate(wide.draw(state.random))};
  }

  int half_ = 0;
};

}  // namespace farrier
