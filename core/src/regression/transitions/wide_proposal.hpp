#pragma once

#include "regression/state.hpp"

namespace farrier {

/// Above this squared z-score, draws from the prior would seldom reach the variance that the data ask for.
inline constexpr double strongEvidence = 4;

/// Proposes u_j evenly from the prior and from a half-Cauchy for sqrt(v_j), whose median is `variance`.
class WideProposal {
 public:
  WideProposal(const State& state, double variance)
      : prior_(*state.mixing), halfCauchy_(*state.halfCauchy), centre_(variance / square(state.tau)) {}

  double draw(Random& random, double fromPrior) const {
    return random.uniform() < 0.5 ? fromPrior : centre_ * halfCauchy_.draw(random);
  }
  double draw(Random& random) const { return draw(random, prior_.draw(random)); }

  /// Its density over the prior's, less a constant factor.
  double overPrior(double u) const { return u == 0 ? 1 : 1 + prior_.halfCauchyRatio(u, centre_); }

 private:
  const Mixing& prior_;
  const Mixing& halfCauchy_;
  double centre_;
};

}  // namespace farrier
