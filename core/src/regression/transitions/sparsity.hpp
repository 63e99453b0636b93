#pragma once

#include <array>

#include "numerics/slice.hpp"
#include "regression/transition.hpp"

namespace farrier {

/// A v below this has no effect on anything, and may have underflowed, so only the fact that it is below
/// counts.
inline constexpr double negligibleVariance = 1e-200;

/// What the local scales say of the sparsity, when those below a bound are known only to be below it.
class CensoredScales {
 public:
  CensoredScales(const State& state, double bound)
      : state_(state), logBound_(std::log(bound)), logit_(std::log(state.sparsity / (1 - state.sparsity))) {
    const auto add = [&](std::span<const int> sharers) {
      if (const double u = state.u[sharers[0]]; u >= bound) return logU_.push_back(std::log(u));
      small.insert(small.end(), sharers.begin(), sharers.end());
      smallEnds.push_back(small.size());
    };
    for (int j = state.firstPenalized; j < state.firstShared; ++j) add(std::array{j});
    for (const std::vector<int>& sharers : state.sharing) add(sharers);
  }

  double sparsityAfter(double step) const { return logistic(logit_ + step); }
  double chanceOfSmall(double step) const {
    return state_.prior.mixingAt(sparsityAfter(step))->cdf(logBound_);
  }
  double sliceWidth() const { return 12 / std::sqrt(4.0 + static_cast<double>(logU_.size())); }

  /// With `step` added to the logit of the sparsity, and `shift` to every log u.
  double logDensity(double step, double shift) const {
    const double sparsity = sparsityAfter(step);
    const auto mixing = state_.prior.mixingAt(sparsity);
    double sum = std::log(sparsity) + state_.problem.nullOdds * std::log1p(-sparsity);
    if (!small.empty())
      sum += static_cast<double>(smallEnds.size()) * std::log(mixing->cdf(logBound_ + shift));
    for (const double logU : logU_) sum += mixing->logDensity(logU + shift);
    return sum;
  }

  /// The coefficients whose scale is small, and where among them those of each scale end.
  std::vector<int> small;
  std::vector<std::size_t> smallEnds;

 private:
  const State& state_;
  double logBound_;
  double logit_;
  std::vector<double> logU_;
};

/// Updates a learnt sparsity given the local scales. Every other time it moves tau too, against it, and every
/// v_j stays.
template <Fit F>
class Sparsity final : public Transition<F> {
 public:
  static bool applies(const State& state) { return state.prior.learnt() != nullptr; }
  explicit Sparsity(const State& /*state*/) : Transition<F>("sparsity", {.passes = Passes::last}) {}

  Tally apply(State& state, F& /*fit*/, const Turn& turn) override {
    const double tauSlope = turn.iteration % 4 == 0 ? 0 : 1;
    if (turn.iteration % 2 != 0 || (tauSlope != 0 && state.problem.tauIsFixed)) return {};
    const CensoredScales scales(state, negligibleVariance / square(state.tau));
    const double step = sliceStep(state.random, tauSlope == 0 ? scales.sliceWidth() : 2, [&](double t) {
      return scales.logDensity(t, 2 * tauSlope * t) + state.logTauPrior(state.tau * std::exp(-tauSlope * t));
    });
    state.setSparsity(scales.sparsityAfter(step));
    const double factor = std::exp(-tauSlope * step);
    state.tau *= factor;
    for (double& u : state.u) u /= square(factor);
    return Tally::of(step != 0);
  }
};

/// Thousands of small scales pin a shape or a delta, though the data say almost nothing of them. So propose
/// the sparsity from the large ones, redraw the small ones from their prior, and accept on the likelihood.
template <Fit F>
class SparsityWithNoise final : public Transition<F> {
 public:
  static bool applies(const State& state) { return state.prior.learnt() != nullptr; }
  explicit SparsityWithNoise(const State& /*state*/)
      : Transition<F>("sparsity with noise", {.passes = Passes::last}) {}

  Tally apply(State& state, F& fit, const Turn& turn) override {
    // The greatest n v_j that counts as small.
    const double smallOdds = std::array{1.0, 0.1, 0.01}[turn.iteration % 3];
    const double information = Design<F> ? state.problem.observations : fit.squaredNorm(state.columns - 1);
    const double bound = smallOdds / (information * square(state.tau));
    const CensoredScales scales(state, bound);
    // The small scales are redrawn by rejection, so the move keeps to where that is quick.
    const auto allowed = [&](double step) { return scales.chanceOfSmall(step) > 0.2; };
    if (!allowed(0)) return {};
    const double sparsity = scales.sparsityAfter(sliceStep(state.random, scales.sliceWidth(), [&](double t) {
      return allowed(t) ? scales.logDensity(t, 0) : -infinity;
    }));

    const auto mixing = state.prior.mixingAt(sparsity);
    std::vector<double> u, beta, changes;
    for (const std::size_t end : scales.smallEnds) {
      double drawn = mixing->draw(state.random);
      while (drawn >= bound) drawn = mixing->draw(state.random);
      for (std::size_t k = u.size(); k < end; ++k) {
        u.push_back(drawn);
        beta.push_back(state.sigma * std::sqrt(state.varianceAt(drawn)) * state.random.normal());
        changes.push_back(beta.back() - state.beta[scales.small[k]]);
      }
    }
    const auto line = fit.along(scales.small, changes);
    if (!(fit.gain(line, 1) > -square(state.sigma) * state.random.exponential())) return Tally::of(false);
    fit.move(line, 1);
    state.setSparsity(sparsity);
    for (std::size_t k = 0; k < u.size(); ++k) {
      state.u[scales.small[k]] = u[k];
      state.beta[scales.small[k]] = beta[k];
    }
    return Tally::of(true);
  }
};

}  // namespace farrier
