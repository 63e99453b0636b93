#pragma once

#include <array>
#include "designs/likelihood_fit.hpp"
#include "regression/state.hpp"

namespace farrier {

/// The quadratic z b - c b^2 / 2 that matches the log likelihood in one coefficient b at one point.
struct LocalQuadratic {
  LocalQuadratic(const PredictorColumns& columns, const Expansion& point, int j, double beta)
      : c(columns.column(j).cross(columns.column(j), Values(point.curvature).subspan(columns.start(j))) +
          1e-300),
        z(columns.dotWith(j, point.score) + c * beta) {}

  /// Of its integral against a normal prior of variance v. That is infinite for a flat prior.
  double logMarginal(double v) const {
    return (square(z) * variance(v) - (v < infinity ? std::log1p(c * v) : std::log(c))) / 2;
  }
  double variance(double v) const { return 1 / (1 / v + c); }
  double at(double b) const { return b * (z - c * b / 2); }

  double c, z;
};

/// The greatest c_j v_j of a coefficient that the data hardly see.
inline constexpr double mostUnseenOdds = 0.3;

/// One value of u_j that a move may end with.
struct Candidate {
  double u;
  /// The prior variance of beta_j.
  double variance;
  /// The log of the prior's density over that of the proposal.
  double logWeight = 0;
};

/// Moves one coefficient, and its u to either candidate, of which the first is the present one. It chooses
/// and draws as if the likelihood were its local quadratic, and Metropolis-Hastings corrects for that.
/// `allowed` may restrict the move to some states: it is given the score and coefficient at the proposed
/// point.
bool moveColumn(State& state, LikelihoodFit& fit, int j, const std::array<Candidate, 2>& candidates,
                bool arriving, auto allowed) {
  const double beta = state.beta[j];
  const auto logWeights = [&](const LocalQuadratic& quadratic) {
    return std::array{candidates[0].logWeight + quadratic.logMarginal(candidates[0].variance),
                      candidates[1].logWeight + quadratic.logMarginal(candidates[1].variance)};
  };
  const LocalQuadratic here(fit.columns, fit.expansion(), j, beta);
  const auto forward = logWeights(here);
  const Candidate& chosen = candidates[state.random.uniform() < logistic(forward[1] - forward[0]) ? 1 : 0];
  // To redraw a coefficient that the data hardly see is not worth an evaluation. Staying put is always exact.
  if (&chosen == candidates.data() && fit.squaredNorm(j) * chosen.variance <= mostUnseenOdds) return false;
  const double variance = here.variance(chosen.variance);
  double drawn = variance * here.z + std::sqrt(variance) * state.random.normal();
  // Far from the mode Newton's step overshoots, and the way back is too unlikely for any step to be accepted.
  if (arriving) drawn = std::clamp(drawn, beta - 0.5, beta + 0.5);

  if (drawn != beta) {
    const Expansion& trial = fit.tryColumn(j, drawn - beta);
    const double gain = trial.value - fit.value();
    if (gain == -infinity || !allowed(trial.score, drawn)) return false;
    const LocalQuadratic there(fit.columns, trial, j, drawn);
    const auto back = logWeights(there);
    const double logRatio = gain + (there.at(beta) - logSum(back[0], back[1])) -
                            (here.at(drawn) - logSum(forward[0], forward[1]));
    if (!(logRatio > -state.random.exponential()) && !(arriving && gain > 10)) return false;
    fit.adoptColumn(j);
  }
  state.beta[j] = drawn;
  state.u[j] = chosen.u;
  return true;
}

inline bool moveColumn(State& state, LikelihoodFit& fit, int j, const std::array<Candidate, 2>& candidates,
                       bool arriving) {
  return moveColumn(state, fit, j, candidates, arriving,
                    [](Values /*score*/, double /*beta*/) { return true; });
}

}  // namespace farrier
