#pragma once

#include "numerics/overrelaxation.hpp"
#include "numerics/slice.hpp"
#include "regression/transition.hpp"
#include "regression/transitions/tau_path.hpp"

namespace farrier {

/// The move that multiplies tau, and the coefficients that are only noise, by e^step. Where several states
/// share one tau, each makes one of these, and their densities add.
template <Fit F>
class NoiseRescaling {
 public:
  NoiseRescaling(State& state, F& fit) : NoiseRescaling(state, fit, bestCut, cutSpread) {}
  /// A random cut in each of many states would pin their shared tau. So those all take theirs from `anchor`:
  /// a step that leads to the same tau from anywhere on the path.
  NoiseRescaling(State& state, F& fit, double anchor)
      : NoiseRescaling(state, fit, bestCut * std::exp(-anchor), 0) {}

  int signals() const { return path_.scalesCut(); }

  /// Without the prior of tau.
  double logDensity(double step) {
    return path_.logPrior(step) + fit_.gain(line_, std::expm1(step)) / square(state_.sigma);
  }

  void take(double step) { path_.take(step, fit_, line_); }

 private:
  NoiseRescaling(State& state, F& fit, double height, double spread)
      : state_(state),
        fit_(fit),
        path_(state, height, spread, [&](int j) { return fit.squaredNorm(j); }),
        line_(fit.alongAllBut(path_.held, path_.heldParts, state.beta)) {}

  /// In standard errors. Under the horseshoe, a cut at h pins log tau with a precision in proportion to
  /// 2 / (3 h) from the prior and 4 h from the data, and this makes the sum least.
  static constexpr double bestCut = 0.4;
  /// A narrower law would pin tau itself.
  static constexpr double cutSpread = 0.6;

  State& state_;
  F& fit_;
  TauPath path_;
  F::Line line_;
};

/// Overrelaxing mixes faster, but only slice sampling is sure to move from anywhere.
double rescalingStep(Random& random, int signals, bool overrelax, auto logDensity) {
  const double spacing = 2.2 / std::sqrt(4.0 + signals);
  return overrelax ? overrelaxedStep(random, spacing, logDensity)
                   : sliceStep(random, 5 * spacing, logDensity);
}

template <Fit F>
class RescaleNoiseWithTau final : public Transition<F> {
 public:
  static bool applies(const State& state) { return !state.problem.tauIsFixed; }
  explicit RescaleNoiseWithTau(const State& state)
      : Transition<F>("rescale noise with tau",
                      {.passes = hasManyClasses(state.problem) ? Passes::first : Passes::all,
                       .cost = 0.5 * passCost(state.problem)}) {}

  Tally apply(State& state, F& fit, const Turn& turn) override {
    NoiseRescaling rescaling(state, fit);
    const bool overrelax = turn.pass > 0 || (turn.iteration % 16 != 0 && !turn.arriving);
    const double step = rescalingStep(state.random, rescaling.signals(), overrelax, [&](double t) {
      return state.logTauPrior(std::exp(t) * state.tau) + rescaling.logDensity(t);
    });
    rescaling.take(step);
    return Tally::of(step != 0);
  }
};

/// Multiplies sigma, and the coefficients that follow their prior more than the data, by one factor.
template <Design D>
class RescaleNoiseWithSigma final : public Transition<D> {
 public:
  static bool applies(const State& state) { return state.problem.hasSigma() && state.problem.tauIsFixed; }
  explicit RescaleNoiseWithSigma(const State& state)
      : Transition<D>("rescale noise with sigma", {.cost = 0.75 * passCost(state.problem)}) {}

  Tally apply(State& state, D& design, const Turn& /*turn*/) override {
    const SigmaPrior prior = state.sigmaPriorGivenFree();
    double count = state.problem.observations + 2 * prior.shape;
    double squares = design.residualSquares() + 2 * prior.scale;
    std::vector<int> held = indicesUpTo(state.firstPenalized);
    for (int j = state.firstPenalized; j < state.columns && !state.scalesAreFixed; ++j) {
      if (state.signalOdds(design, j) < 1) continue;
      held.push_back(j);
      count += 1;
      squares += square(state.beta[j]) * state.precision(j);
    }
    const std::vector<double> kept = selectEntries(state.beta, held);
    const auto noise = design.alongAllBut(held, kept, state.beta);

    const double factor = std::exp(sliceStep(state.random, 6 / std::sqrt(count), [&](double step) {
      const double g = std::exp(step);
      if (g * state.sigma < smallestSigma) return -infinity;
      return -count * step - (squares - 2 * design.gain(noise, g - 1)) / (2 * square(g * state.sigma));
    }));
    state.sigma *= factor;
    for (double& beta : state.beta) beta *= factor;
    for (std::size_t k = 0; k < held.size(); ++k) state.beta[held[k]] = kept[k];
    design.move(noise, factor - 1);
    design.rounding *= factor;
    return Tally::of(factor != 1);
  }
};

}  // namespace farrier
