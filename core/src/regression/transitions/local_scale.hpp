#pragma once

#include "numerics/slice.hpp"
#include "regression/transitions/wide_proposal.hpp"

namespace farrier {

/// One value of u_j, and what it implies for beta_j given the other coefficients.
struct Scale {
  double u;
  double kappa;
  /// Over sigma^2.
  double variance;
};

/// With beta_j integrated out, the likelihood of u_j is sqrt(kappa) exp(-evidence kappa / 2), where the
/// evidence is the squared z-score of column j against the residual that leaves it out.
class LocalScale {
 public:
  LocalScale(State& state, double squaredNorm, double evidence)
      : state_(state), squaredNorm_(squaredNorm), evidence_(evidence) {}

  Scale at(double u) const {
    const double v = square(state_.tau) * u;
    const double slab = 1 + v * state_.slabPrecision;
    const double inverse = 1 / (slab + squaredNorm_ * v);
    return {u, slab * inverse, v * inverse};
  }

  /// `fromPrior` is a draw of u. Where the data ask for more than the prior is likely to offer, a thorough
  /// update looks further.
  Scale update(const Scale& current, double fromPrior, bool thorough, bool backward) const {
    if (state_.scalesAreFixed) return current;
    if (evidence_ <= strongEvidence || !thorough) return choose(current, at(fromPrior), 1);
    if (!state_.tailsAreLight) {
      const Scale first = proposeWidely(current, fromPrior);
      return proposeWidely(first, state_.mixing->draw(state_.random));
    }
    return backward ? proposeWidely(walk(current), fromPrior) : walk(proposeWidely(current, fromPrior));
  }

 private:
  /// Metropolis, on squares to spare a root. As e^x >= 1 + x, most proposals pass without an exponential.
  Scale choose(const Scale& current, const Scale& proposed, double correction) const {
    const double level = square(state_.random.uniform() * correction) * current.kappa;
    const double gain = evidence_ * (current.kappa - proposed.kappa);
    return level < proposed.kappa * (1 + gain) || level < proposed.kappa * std::exp(gain) ? proposed
                                                                                          : current;
  }

  Scale proposeWidely(const Scale& current, double fromPrior) const {
    const WideProposal wide(state_, evidence_ / squaredNorm_);
    const double u = wide.draw(state_.random, fromPrior);
    return choose(current, at(u), wide.overPrior(u) / wide.overPrior(current.u));
  }

  /// A light tail holds a strong signal's u in a narrow range, which independent proposals seldom hit.
  Scale walk(const Scale& current) const {
    if (current.u == 0) return current;
    const double logU = std::log(current.u);
    const double step = sliceStep(state_.random, 3, [&](double t) {
      const double kappa = at(current.u * std::exp(t)).kappa;
      return state_.mixing->logDensity(logU + t) + (std::log(kappa) - evidence_ * kappa) / 2;
    });
    return at(current.u * std::exp(step));
  }

  State& state_;
  double squaredNorm_;
  double evidence_;
};

/// Updates the u that these coefficients share, given their values.
inline void updateScaleGivenCoefficients(State& state, std::span<const int> sharers) {
  double squares = 0;
  for (const int j : sharers) squares += square(state.beta[j] / state.sigma);
  const double u = state.u[sharers[0]];
  if (squares == 0 || u == 0) return;
  const double logU = std::log(u);
  const auto count = static_cast<double>(sharers.size());
  const double step = sliceStep(state.random, 6 / std::sqrt(count), [&](double t) {
    const double variance = state.varianceAt(std::exp(logU + t));
    return state.mixing->logDensity(logU + t) - (count * std::log(variance) + squares / variance) / 2;
  });
  state.setScale(sharers, u * std::exp(step));
}

}  // namespace farrier
