#include "numerics/polya_gamma.hpp"
#include "numerics/slices.hpp"
#include "numerics/vectors.hpp"
#include "regression/transitions/transitions.hpp"

namespace farrier {

namespace {

/// The logistic fit at another tau, with u and each coefficient's ratio to its prior sd held.
struct Rescaled {
  Rescaled(const State& state, double tau) : tau(tau), beta(state.beta), eta(state.problem.x.rows) {
    const RegressionProblem& problem = state.problem;
    for (int j = 0; j < state.columns; ++j) {
      if (const double slab = problem.slabPrecision * state.u[j]; j >= state.firstPenalized)
        beta[j] *= std::sqrt((1 / square(state.tau) + slab) / (1 / square(tau) + slab));
      addScaled(columnOf(problem.x, j), beta[j], eta);
    }
    logDensity = state.logTauPrior(tau);
    for (int i = 0; i < problem.x.rows; ++i) logDensity -= softplus((1 - 2 * problem.y[i]) * eta[i]);
  }

  double tau;
  std::vector<double> beta;
  std::vector<double> eta;
  double logDensity;
};

}  // namespace

// When the classes can be separated, the likelihood hardly limits the size of eta, but the weights hold it
// fast.
void rescaleLogOdds(State& state) {
  Rescaled current(state, state.tau);
  for (const double reach : {0.4, 1.0, 0.4}) {
    Rescaled proposed(state, current.tau * std::exp(reach * state.random.normal()));
    if (proposed.logDensity - current.logDensity > -state.random.exponential()) current = std::move(proposed);
  }
  state.tau = current.tau;
  state.beta = std::move(current.beta);
  for (std::size_t i = 0; i < current.eta.size(); ++i)
    state.residual[i] = state.response[i] - state.rootWeights[i] * current.eta[i];
  state.rounding = 0;
}

void drawWeights(State& state) {
  const RegressionProblem& problem = state.problem;
  for (int i = 0; i < problem.x.rows; ++i) {
    double& root = state.rootWeights[i];
    if (problem.family == Family::logistic) {
      // Given omega ~ PG(1, eta), (y - 1/2) / omega is normal about eta with precision omega.
      const double eta = (state.response[i] - state.residual[i]) / root;
      root = std::sqrt(drawPolyaGamma(state.random, eta));
      state.response[i] = (problem.y[i] - 0.5) / root;
      state.residual[i] = state.response[i] - root * eta;
    } else {
      const double error = state.residual[i] / root;
      const double rate = (problem.noiseDf + square(error / state.sigma)) / 2;
      root = std::sqrt(state.random.gamma((problem.noiseDf + 1) / 2) / rate);
      state.response[i] = root * problem.y[i];
      state.residual[i] = root * error;
    }
  }
  state.design.weigh(state.rootWeights);
}

}  // namespace farrier
