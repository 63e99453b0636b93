#pragma once

#include "designs/mean_expansion.hpp"
#include "regression/transition.hpp"
#include "regression/transitions/column_move.hpp"

namespace farrier {

/// Proposes each u_j from its prior. Most columns are then so shrunk, before and after, that the data hardly
/// see them: their coefficients are proposed from the prior too, and one evaluation of the likelihood judges
/// a whole batch. The rest are moved singly. The grouping depends only on the unordered pair of old and new
/// u_j, so the way back is grouped alike.
class LikelihoodSweep final : public Transition<LikelihoodFit> {
 public:
  static bool applies(const State& /*state*/) { return true; }
  explicit LikelihoodSweep(const State& state)
      : Transition<LikelihoodFit>("likelihood sweep",
                                  {.passes = Passes::first, .cost = 10 * passCost(state.problem)}) {}

  Tally apply(State& state, LikelihoodFit& fit, const Turn& turn) override {
    Tally tally;
    fit.forEachPredictor([&](int predictor) { tally += sweep(state, fit, turn, predictor); });
    return tally;
  }

  /// Freezes the curvature: often while the chain is arriving, and then at its mean so far.
  void learn(const State& state, LikelihoodFit& fit, Tuning& /*tuning*/, int iteration) override {
    const int warmup = state.problem.warmup;
    if (iteration <= warmup / 5) {
      if (iteration > 0 && (iteration <= 4 || iteration % 10 == 0)) fit.freeze(fit.expansion());
      return;
    }
    if (iteration % 5 != 0) return;
    mean_.add(fit.expansion());
    if (iteration == warmup / 2 || iteration == warmup) fit.freeze(mean_);
  }

 private:
  struct Redrawn {
    int j;
    double u, beta;
  };

  Tally sweep(State& state, LikelihoodFit& fit, const Turn& turn, int predictor) {
    constexpr double batchOdds = 0.6;
    Tally tally;
    double odds = 0;
    for (int j = predictor; j < state.firstPenalized; j += state.predictors) {
      const Candidate fixed{0, 1 / state.precision(j)};
      tally += Tally::of(moveColumn(state, fit, j, {fixed, fixed}, turn.arriving));
    }
    for (int j = state.firstPenalized + predictor; j < state.columns; j += state.predictors) {
      const Candidate present{state.u[j], state.varianceAt(state.u[j])};
      const double u = j < state.firstShared ? state.mixing->draw(state.random) : state.u[j];
      const Candidate proposed{u, state.varianceAt(u)};
      const double seen = fit.squaredNorm(j) * std::max(present.variance, proposed.variance);
      if (seen > mostUnseenOdds) {
        tally += Tally::of(moveColumn(state, fit, j, {present, proposed}, turn.arriving));
        continue;
      }
      const Redrawn redrawn{j, u, std::sqrt(proposed.variance) * state.random.normal()};
      if (fit.isLocal(j)) {
        tally += judgeAlone(state, fit, redrawn);
        continue;
      }
      batch_.push_back(redrawn);
      if ((odds += seen) < batchOdds) continue;
      tally += judgeBatch(state, fit);
      odds = 0;
    }
    tally += judgeBatch(state, fit);
    return tally;
  }

  static Tally judgeAlone(State& state, LikelihoodFit& fit, const Redrawn& redrawn) {
    const auto [j, u, beta] = redrawn;
    const double value = fit.tryColumn(j, beta - state.beta[j]).value;
    if (!(value - fit.value() > -state.random.exponential())) return Tally::of(false);
    fit.adoptColumn(j);
    state.u[j] = u;
    state.beta[j] = beta;
    return Tally::of(true);
  }

  Tally judgeBatch(State& state, LikelihoodFit& fit) {
    if (batch_.empty()) return {};
    const std::span<double> eta = fit.trial();
    for (const auto& [j, u, beta] : batch_) {
      if (beta != state.beta[j]) fit.columns.addTo(j, beta - state.beta[j], eta);
    }
    const bool accepted = fit.evaluateTrial(true).value - fit.value() > -state.random.exponential();
    if (accepted) {
      fit.adoptTrial();
      for (const auto& [j, u, beta] : batch_) {
        state.u[j] = u;
        state.beta[j] = beta;
      }
    }
    batch_.clear();
    return Tally::of(accepted);
  }

  std::vector<Redrawn> batch_;
  MeanExpansion mean_;
};

}  // namespace farrier
