#pragma once

#include <optional>

#include "designs/gram.hpp"
#include "designs/mean_expansion.hpp"
#include "families/curvature.hpp"
#include "regression/transition.hpp"
#include "regression/transitions/intercept_bend.hpp"
#include "regression/transitions/saved_state.hpp"

namespace farrier {

/// With many rows for each column, the log likelihood is close to one quadratic over the whole posterior.
inline bool mayBeQuadratic(const RegressionProblem& problem) {
  const double coefficients = problem.coefficients();
  return !problem.hasClusters() && !hasManyClasses(problem) && !isSparse(problem.x) &&
         problem.x.rows >= 2 * problem.x.columns && coefficients <= 1000 &&
         problem.x.rows * square(coefficients) <= 1e10;
}

/// Freezes a quadratic q that matches the log likelihood l over warm-up. That is a Gaussian regression, whose
/// fast transitions never touch the rows. Some iterations of those make one proposal, which is accepted on
/// the change in l - q. That needs a reversible proposal, so a coin decides whether they run forward or
/// backward.
///
/// If warm-up accepts too few, it retires. Otherwise the local transitions run only now and then, because the
/// tails of q are lighter than those of l.
class FrozenQuadratic final : public Transition<LikelihoodFit> {
 public:
  static bool applies(const State& state) { return mayBeQuadratic(state.problem); }
  explicit FrozenQuadratic(const State& /*state*/)
      : Transition<LikelihoodFit>("frozen quadratic", {.passes = Passes::first, .local = false}) {}

  Tally apply(State& state, LikelihoodFit& fit, const Turn& turn) override {
    if (!design_) return {};
    const bool isPilot = turn.warmingUp && turn.iteration <= pilotEnd;
    if (isPilot) design_->setSlopes(state.beta, slopesOf(fit, fit.expansion().score));
    saved_.save(state);
    design_->refresh(state.beta);
    const int iterations = innerIterations(state.problem, turn.warmingUp ? 2 : 8);
    if (isPilot) {
      propose(state, turn, iterations);
      return follow(state, fit, saved_.beta);
    }
    const double priorBefore = bend_.straighten(state, *design_);
    std::vector<double> slopes(design_->slopes().begin(), design_->slopes().end());
    std::vector<double> step = state.beta;
    propose(state, turn, iterations);

    // The change in a quadratic is the step times the mean of the slopes at its ends.
    addScaled(design_->slopes(), 1, slopes);
    addScaled(state.beta, -1, step);
    const double fall = dot(step, slopes) / 2;
    const double priorGain = bend_.bend(state, *design_) - priorBefore;
    fit.trialAt(state.beta);
    const bool accepted =
        fit.evaluateTrial(false).value - fit.value() + fall + priorGain > -state.random.exponential();
    if (accepted) {
      fit.adoptTrial();
    } else {
      saved_.restore(state);
    }
    trial_ += Tally::of(accepted);
    return Tally::of(accepted);
  }

  void learn(const State& state, LikelihoodFit& fit, Tuning& tuning, int iteration) override {
    if (iteration == 0) {
      inner_ = transitionsFor<GramDesign>(state);
      tuning.localPeriod = pilotEnd + 1;
    }
    if (iteration < pilotEnd &&
        (iteration == 0 || iteration == pilotEnd / 4 || std::exchange(isStale_, false)))
      expandAbout(state, fit, state.beta, fit.expansion());
    if (!design_ || isSettled_ || iteration <= pilotEnd / 2) return;
    mean_.add(fit.expansion());
    addToMean(state.beta, mean_.count, meanBeta_);
    if (iteration != pilotEnd && iteration % stageLength != 0) return;

    const double accepted = trial_.acceptance();
    trial_ = {};
    isSettled_ = accepted > 0.85;
    const bool isJudged = isSettled_ || iteration > stageLength;
    if (isJudged) tuning.localPeriod = localPeriodFor(accepted, state.problem.x.rows);
    if (isJudged && accepted <= leastAcceptance) {
      design_.reset();
    } else if (!isSettled_) {
      expandAbout(state, fit, meanBeta_, mean_);
    }
  }

 private:
  /// First it follows the chain, uncorrected, to find where to freeze. Then it is tried in stages, and after
  /// each it freezes again at the mean so far, until it is accepted often enough.
  static constexpr int pilotEnd = 24;
  static constexpr int stageLength = 75;

  static constexpr double leastAcceptance = 0.2;

  /// The fewer the rows, the less is saved by sparing the local transitions. It is odd, as some of those take
  /// turns.
  static int localPeriodFor(double accepted, int rows) {
    if (accepted > 0.85) return std::min(rows / 4, 127) | 1;
    return std::min(rows / 25, accepted > 0.45 ? 63 : accepted > leastAcceptance ? 15 : 1) | 1;
  }

  /// About as many as cost the same as judging them.
  static int innerIterations(const RegressionProblem& problem, double most) {
    const double size = problem.coefficients();
    return static_cast<int>(std::clamp(
        problem.x.rows * (size + 50.0 * problem.predictors()) / (2 * (size + 150) * (size + 50)), 1.0, most));
  }

  static std::vector<double> slopesOf(const LikelihoodFit& fit, Values score) {
    std::vector<double> slopes(fit.columns.count());
    for (int j = 0; j < fit.columns.count(); ++j) slopes[j] = fit.columns.dotWith(j, score);
    return slopes;
  }

  void expandAbout(const State& state, LikelihoodFit& fit, Values beta, const Expansion& typical) {
    Curvature curvature(state.problem.family(), *fit.likelihood, fit.trialAt(beta), state.own);
    // The mean of the curvature fits better than the curvature at the mean.
    curvature.replaceIfDiagonal(typical.curvature);
    design_.emplace(curvature.gram(fit.columns), std::vector<double>(state.columns), 0);
    design_->setSlopes(beta, slopesOf(fit, typical.score));
    bend_ = InterceptBend(state, fit, *design_, beta, typical);
  }

  void propose(State& state, const Turn& outer, int iterations) {
    Turn turn{.tuning = outer.tuning, .arriving = outer.arriving, .backward = state.random.uniform() < 0.5};
    const int passes = outer.tuning.revisits + 1;
    turn.inOrder(indicesUpTo(iterations * passes), [&](int step) {
      turn.iteration = 1 + outer.iteration % 840 * iterations + step / passes;
      turn.pass = step % passes;
      turn.inOrder(inner_, [&](const auto& transition) {
        if (runsInPass(*transition, turn)) transition->apply(state, *design_, turn);
      });
    });
  }

  /// Takes the proposal, but halves it while the likelihood falls by more than a draw from the posterior
  /// would. A large change either way means that the curvature has changed too.
  Tally follow(State& state, LikelihoodFit& fit, Values start) {
    const double ordinary = 10 + 4 * std::sqrt(state.columns);
    for (int halvings = 0; halvings < 60; ++halvings) {
      fit.trialAt(state.beta);
      const double gain = fit.evaluateTrial(true).value - fit.value();
      isStale_ = isStale_ || std::abs(gain) > ordinary;
      if (gain > -ordinary) break;
      for (int j = 0; j < state.columns; ++j) state.beta[j] = (state.beta[j] + start[j]) / 2;
    }
    fit.adoptTrial();
    return Tally::of(true);
  }

  Transitions<GramDesign> inner_;
  std::optional<GramDesign> design_;
  bool isStale_ = false;
  bool isSettled_ = false;
  std::vector<double> meanBeta_;
  MeanExpansion mean_;
  InterceptBend bend_;
  SavedState saved_;
  Tally trial_;
};

}  // namespace farrier
