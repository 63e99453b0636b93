#pragma once

#include "numerics/overrelaxation.hpp"
#include "numerics/slice.hpp"
#include "numerics/vectors.hpp"
#include "regression/transition.hpp"

// Given thousands of coefficients that merely follow their prior, its scale can hardly move. Those few that
// follow the data cannot be rescaled with it. So the two kinds are told apart, at random, and treated apart.

namespace farrier {

/// Marks each penalised column a signal with probability 1 - kappa_j. The rest are noise.
template <Fit F>
class NoiseSplit {
 public:
  NoiseSplit(State& state, F& fit) : noiseOdds(state.columns), state_(state), fit_(fit) {
    // The next signal is where the running product of kappa falls below a uniform draw.
    double allowance = 1 / state.random.uniform();
    double growth = 1;
    for (int j = state.firstPenalized; j < state.columns && !state.scalesAreFixed; ++j) {
      noiseOdds[j] = state.signalOdds(fit, j);
      growth *= 1 + noiseOdds[j];
      if (growth < allowance) continue;
      signals.push_back(j);
      noiseOdds[j] = 0;
      allowance = 1 / state.random.uniform();
      growth = 1;
    }
    std::vector<int> held = indicesUpTo(state.firstPenalized);
    held.insert(held.end(), signals.begin(), signals.end());
    noise_ = fit.alongAllBut(held, state.beta);
  }

  /// What multiplying the noise by `factor` would add to the log likelihood, times sigma^2.
  double gain(double factor) const { return fit_.gain(noise_, factor - 1); }

  template <class Visit>
  void forEachNoise(Visit visit) const {
    int j = state_.firstPenalized;
    for (const int signal : signals) {
      for (; j < signal; ++j) visit(j);
      ++j;
    }
    for (; j < state_.columns; ++j) visit(j);
  }

  void multiplyNoise(double factor) {
    forEachNoise([&](int j) { state_.beta[j] *= factor; });
    fit_.move(noise_, factor - 1);
    // The fit's rounding was taken for part of the noise.
    fit_.rounding *= factor;
  }

  std::vector<int> signals;
  /// c_j v_j, or 0 for a column that is not noise.
  std::vector<double> noiseOdds;

 private:
  State& state_;
  F& fit_;
  F::Line noise_;
};

/// The log prior density of some log u_j, were each u_j multiplied by `factor`. One logarithm serves many.
inline double logPriorOfScales(const State& state, std::span<const int> columns, double factor) {
  constexpr double tiny = 1e-150;
  double sum = 0;
  double product = 1;
  for (const int j : columns) {
    const double density = state.mixing->density(factor * state.u[j]);
    if (density > tiny && product > tiny) {
      product *= density;
    } else {
      sum += std::log(product) + state.mixing->logDensity(std::log(factor * state.u[j]));
      product = 1;
    }
  }
  return sum + std::log(product);
}

/// The move that multiplies tau, and the coefficients that are only noise, by e^step. Where several states
/// share one tau, each makes one of these, and their densities add.
template <Fit F>
class NoiseRescaling {
 public:
  NoiseRescaling(State& state, F& fit) : state_(state), split_(state, fit) {
    // A slab multiplies the density of beta_j by sqrt(1 + v_j / s^2) exp(-beta_j^2 / (2 sigma^2 s^2)).
    if (const double precision = state.slabPrecision; precision > 0) {
      slabRatios_.reserve(state.columns);
      split_.forEachNoise([&](int j) {
        slabRatios_.push_back(precision * square(state.tau) * state.u[j]);
        slabSquares_ += precision * square(state.beta[j]);
      });
    }
  }

  int signals() const { return static_cast<int>(split_.signals.size()); }

  /// Without the prior of tau. Signals keep v_j, so their u_j moves against tau. Noise keeps u_j, and its
  /// chance of being noise moves.
  double logDensity(double step) const {
    const double g = std::exp(step);
    return logPriorOfScales(state_, split_.signals, 1 / (g * g)) - sumLog1p(split_.noiseOdds, g * g) +
           sumLog1p(slabRatios_, g * g) / 2 -
           ((g * g - 1) * slabSquares_ / 2 - split_.gain(g)) / square(state_.sigma);
  }

  void take(double step) {
    const double factor = std::exp(step);
    state_.tau *= factor;
    for (const int j : split_.signals) state_.u[j] /= square(factor);
    split_.multiplyNoise(factor);
  }

 private:
  State& state_;
  NoiseSplit<F> split_;
  std::vector<double> slabRatios_;
  double slabSquares_ = 0;
};

/// Overrelaxing mixes faster, but only slice sampling is sure to move from anywhere.
double rescalingStep(Random& random, int signals, bool overrelax, auto logDensity) {
  const double spacing = 1.5 / std::sqrt(2.0 + signals);
  return overrelax ? overrelaxedStep(random, spacing, logDensity)
                   : sliceStep(random, 5 * spacing, logDensity);
}

template <Fit F>
class RescaleNoiseWithTau final : public Transition<F> {
 public:
  static bool applies(const State& state) { return !state.problem.tauIsFixed; }
  explicit RescaleNoiseWithTau(const State& state)
      : Transition<F>("rescale noise with tau", {.cost = 0.5 * passCost(state.problem)}) {}

  Tally apply(State& state, F& fit, const Turn& turn) override {
    NoiseRescaling rescaling(state, fit);
    const bool overrelax = turn.pass > 0 || (turn.iteration % 8 != 0 && !turn.arriving);
    const double step = rescalingStep(state.random, rescaling.signals(), overrelax, [&](double t) {
      return state.logTauPrior(std::exp(t) * state.tau) + rescaling.logDensity(t);
    });
    rescaling.take(step);
    return Tally::of(step != 0);
  }
};

/// Multiplies sigma, and the coefficients that are only noise, by one factor.
template <Design D>
class RescaleNoiseWithSigma final : public Transition<D> {
 public:
  static bool applies(const State& state) { return state.problem.hasSigma() && state.problem.tauIsFixed; }
  explicit RescaleNoiseWithSigma(const State& state)
      : Transition<D>("rescale noise with sigma", {.cost = 0.75 * passCost(state.problem)}) {}

  Tally apply(State& state, D& design, const Turn& /*turn*/) override {
    NoiseSplit split(state, design);
    const SigmaPrior prior = state.sigmaPriorGivenFree();
    const double count =
        state.problem.observations + 2 * prior.shape + static_cast<double>(split.signals.size());
    double squares = design.residualSquares() + 2 * prior.scale;
    for (const int j : split.signals) squares += square(state.beta[j]) * state.precision(j);

    const double factor = std::exp(sliceStep(state.random, 6 / std::sqrt(count), [&](double step) {
      const double g = std::exp(step);
      if (g * state.sigma < smallestSigma) return -infinity;
      return -count * step - (squares - 2 * split.gain(g)) / (2 * square(g * state.sigma));
    }));
    state.sigma *= factor;
    split.multiplyNoise(factor);
    return Tally::of(factor != 1);
  }
};

}  // namespace farrier
