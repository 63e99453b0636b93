#pragma once

#include "designs/likelihood_fit.hpp"
#include "numerics/eigen.hpp"
#include "numerics/overrelaxation.hpp"
#include "numerics/slice.hpp"
#include "regression/transition.hpp"
#include "regression/transitions/log_odds_line.hpp"

namespace farrier {

/// Where the classes separate, tau may grow until hundreds of coefficients are as large as the slab allows.
/// Their u_j would pin it on any `TauPath`. This move leaves u alone, and keeps each coefficient's ratio to
/// its prior sd, so only the likelihood resists. Every other time a learnt slab shrinks as tau grows, which
/// keeps the size of the log odds. The path is not straight, so each point on it costs a pass over the
/// columns.
template <Fit F>
class RescaleUnderSlab final : public Transition<F> {
 public:
  static bool applies(const State& state) { return maySeparate(state) && state.slabPrecision > 0; }
  explicit RescaleUnderSlab(const State& /*state*/) : Transition<F>("rescale under slab", {.local = false}) {}

  Tally apply(State& state, F& fit, const Turn& turn) override {
    slabSlope_ = state.problem.slabIsLearnt && turn.passesBefore() % 2 == 0 ? -1 : 0;
    if (!separates_ || !isCrowded(state, 0)) return {};
    tried_ = 0;
    const auto density = [&](double step) { return logDensity(state, fit, step); };
    const double step = state.random.uniform() < 0.7 ? overrelaxedStep(state.random, 1, density)
                                                     : sliceStep(state.random, 3, density);
    state.weightsAreStale = true;
    if (step == 0) return Tally::of(false);
    if (tried_ != step) density(step);
    state.slabPrecision = slabPrecisionAt(state, step);
    state.tau *= std::exp(step);
    std::swap(state.beta, beta_);
    adopt(fit);
    return Tally::of(true);
  }

  /// If the rows are not predicted almost surely, the likelihood pins this path, and it is not worth its
  /// cost.
  void learn(const State& state, F& fit, Tuning& /*tuning*/, int iteration) override {
    constexpr double mostLogLoss = 0.25;
    const int first = state.problem.warmup / 5;
    if (iteration <= first) return;
    logLoss_ -= present(state, fit) / state.problem.observations;
    separates_ = logLoss_ < mostLogLoss * (iteration - first);
  }

 private:
  double slabPrecisionAt(const State& state, double step) const {
    return state.slabPrecision * std::exp(-2 * slabSlope_ * step);
  }

  /// Under the horseshoe, about p tau / slab coefficients reach the slab. With few, cheaper moves do as well,
  /// so this one neither starts nor ends there. A handful of columns cost little at any tau.
  bool isCrowded(const State& state, double step) const {
    const double count = state.columns - state.firstPenalized;
    return count * state.tau * std::exp(step) * std::sqrt(slabPrecisionAt(state, step)) >
           std::min(20.0, count / 50);
  }

  double logDensity(const State& state, F& fit, double step) {
    if (!isCrowded(state, step)) return -infinity;
    const double tau = state.tau * std::exp(step);
    const double slab = slabPrecisionAt(state, step);
    const double logPrior = state.logTauPrior(tau) + logSlabPrior(slab / state.problem.slabPrecision);
    if (step == 0) return logPrior + present(state, fit);
    tried_ = step;
    beta_ = state.beta;
    for (int j = state.firstUnderSlab; j < state.firstPenalized; ++j) beta_[j] *= std::exp(slabSlope_ * step);
    const int count = state.columns - state.firstPenalized;
    const auto u = view(state.u).tail(count).array();
    Eigen::Map<Eigen::ArrayXd>(beta_.data() + state.firstPenalized, count) *=
        ((1 / square(state.tau) + state.slabPrecision * u) / (1 / square(tau) + slab * u)).sqrt();
    return logPrior + trial(state, fit);
  }

  // The log likelihood now and at `beta_`, and the move to the last trial, in each kind of fit.

  static double present(const State& /*state*/, const LikelihoodFit& fit) { return fit.value(); }
  double trial(const State& /*state*/, LikelihoodFit& fit) const {
    fit.trialAt(beta_);
    return fit.evaluateTrial(false).value;
  }
  static void adopt(LikelihoodFit& fit) { fit.adoptTrial(); }

  static double present(const State& state, const DenseDesign& design) {
    return LogOddsLine(state, design, design.along({}, {})).at(0);
  }
  double trial(const State& state, const DenseDesign& design) {
    std::vector<double> changes = beta_;
    addScaled(state.beta, -1, changes);
    line_ = design.along(indicesUpTo(state.columns), changes);
    return LogOddsLine(state, design, line_).at(1);
  }
  void adopt(DenseDesign& design) const {
    design.move(line_, 1);
    ++design.rounding;
  }

  /// The sum over warm-up of the mean loss of a row.
  double logLoss_ = 0;
  bool separates_ = true;
  /// The change in the log of the slab, over that in the log of tau.
  double slabSlope_ = 0;
  /// The last step whose likelihood was evaluated, with its coefficients and the line to them.
  double tried_ = 0;
  std::vector<double> beta_;
  DenseDesign::Line line_;
};

}  // namespace farrier
