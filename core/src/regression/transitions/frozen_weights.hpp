#pragma once

#include <optional>

#include "designs/dense.hpp"
#include "designs/mean_expansion.hpp"
#include "numerics/moments.hpp"
#include "regression/passes.hpp"
#include "regression/transitions/frozen_quadratic.hpp"
#include "regression/transitions/sweep.hpp"

namespace farrier {

/// What `FrozenQuadratic` does, where the columns are too many for their cross products. Each row's log
/// likelihood is replaced by a parabola in its eta, which makes a weighted least-squares fit q. A sweep of
/// that costs no exponentials, and is accepted as a whole on the change in l - q.
///
/// Warm-up tries it for a few iterations. It retires if too few sweeps are accepted, as under Cox's
/// likelihood with strong effects. Otherwise the local transitions run only now and then.
class FrozenWeights final : public Transition<LikelihoodFit> {
 public:
  static bool applies(const State& state) {
    const RegressionProblem& problem = state.problem;
    return !mayBeQuadratic(problem) && state.predictors == 1 && !problem.hasClusters() &&
           !isSparse(problem.x);
  }
  explicit FrozenWeights(const State& /*state*/)
      : Transition<LikelihoodFit>("frozen weights", {.passes = Passes::first, .local = false}) {}

  Tally apply(State& state, LikelihoodFit& fit, const Turn& outer) override {
    if (!design_ || (outer.warmingUp && outer.iteration <= trialStart(state))) return {};
    if (std::exchange(planIsStale_, false)) plan(state, outer.tuning);
    follow(state, fit);
    Tally tally;
    Turn turn{.tuning = tuning_, .iteration = outer.iteration};
    for (; turn.pass <= tuning_.revisits; ++turn.pass) {
      for (const auto& transition : inner_) {
        if (!runsInPass(*transition, turn)) continue;
        // Metropolis-Hastings needs a reversible proposal, so a coin decides which way it runs.
        turn.backward = state.random.uniform() < 0.5;
        const Tally one = attempt(state, fit, *transition, turn);
        // The sweep moves furthest, so it is the test of the parabolas.
        if (std::string_view(transition->name) == Sweep<DenseDesign>::title) tally += one;
      }
    }
    trial_ += tally;
    return tally;
  }

  void learn(const State& state, LikelihoodFit& fit, Tuning& tuning, int iteration) override {
    const int warmup = state.problem.warmup;
    if (iteration == 0) {
      inner_ = leastSquaresTransitions<DenseDesign>(state);
      design_.emplace(state.problem.x, fit.eta());
      freeze(state, fit.expansion());
    }
    if (!design_ || iteration <= warmup / 5) return;
    mean_.add(fit.expansion());
    if (iteration == trialStart(state) || iteration == warmup) freeze(state, mean_);
    if (iteration != trialStart(state) + trialLength) return;
    const double accepted = trial_.acceptance();
    tuning.localPeriod = accepted > 0.55 ? 15 : accepted > leastAcceptance ? 5 : 1;
    if (accepted <= leastAcceptance) design_.reset();
  }

 private:
  /// Less than the schedule allows, since dividing by a small weight magnifies the rounding in a residual.
  static constexpr double mostRounding = 40;
  static constexpr int trialLength = 15;
  static constexpr double leastAcceptance = 0.45;

  static int trialStart(const State& state) { return state.problem.warmup * 2 / 5; }

  void freeze(const State& state, const Expansion& typical) {
    // A row's eta is recovered from its residual, which is rounded in proportion to score over weight.
    constexpr double leastWeightPerScore = 0.05;
    const double least = 1e-3 * average(typical.curvature) + 1e-12;
    for (int i = 0; i < state.problem.x.rows; ++i) {
      const double score = typical.score[i];
      const double weight = std::max({typical.curvature[i], leastWeightPerScore * std::abs(score), least});
      design_->rootWeights[i] = std::sqrt(weight);
      design_->target[i] = typical.eta[i] + score / weight - state.problem.outcome.offsetAt(i);
    }
    design_->reweigh();
    planIsStale_ = true;
  }

  /// Makes the residual that of the fit's eta.
  void follow(const State& state, const LikelihoodFit& fit) {
    design_->rounding = fit.rounding;
    for (int i = 0; i < state.problem.x.rows; ++i) {
      design_->residual[i] =
          design_->rootWeights[i] * (design_->target[i] + state.problem.outcome.offsetAt(i) - fit.eta()[i]);
    }
  }

  void plan(const State& state, const Tuning& outer) {
    tuning_ = outer;
    planPasses<DenseDesign>(tuning_, state, 3);
    // Every column is visited in each iteration, or R-hat would wait on those that are only noise.
    tuning_.stripes = tuning_.revisits + 1;
    tuning_.jointPeriod = tuning_.revisits;
    tuning_.leastSeenVariance = leastSeenVariance(state, *design_);
  }

  Tally attempt(State& state, LikelihoodFit& fit, Transition<DenseDesign>& transition, const Turn& turn) {
    saved_.save(state);
    before_ = design_->residual;
    transition.apply(state, *design_, turn);
    const Values after = design_->residual;
    if (std::ranges::equal(after, before_)) return {};
    const std::span<double> eta = fit.trial();
    double rise = 0;
    for (std::size_t i = 0; i < eta.size(); ++i) {
      eta[i] += (before_[i] - after[i]) / design_->rootWeights[i];
      rise += (before_[i] - after[i]) * (before_[i] + after[i]) / 2;
    }
    const bool accepted = fit.evaluateTrial(false).value - fit.value() - rise > -state.random.exponential();
    if (accepted) {
      fit.adoptTrial();
      fit.rounding = design_->rounding;
      if (fit.rounding > mostRounding) fit.refresh(state.beta);
    } else {
      saved_.restore(state);
    }
    follow(state, fit);
    return Tally::of(accepted);
  }

  Transitions<DenseDesign> inner_;
  std::optional<DenseDesign> design_;
  Tuning tuning_;
  bool planIsStale_ = true;
  MeanExpansion mean_;
  Tally trial_;
  SavedState saved_;
  std::vector<double> before_;
};

}  // namespace farrier
