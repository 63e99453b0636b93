#include "regression/state.hpp"

#include "numerics/vectors.hpp"

namespace farrier {

State::State(const RegressionProblem& problem, Random stream)
    : problem(problem),
      firstPenalized(problem.freeColumns()),
      columns(problem.x.columns),
      random(stream),
      prior(problem.prior),
      beta(columns),
      u(columns),
      tau(problem.tauScale),
      design(problem.x),
      rootWeights(problem.x.rows, 1),
      response(problem.y),
      residual(problem.y) {
  const auto spread = [&](double width) { return std::exp(width * (random.uniform() - 0.5)); };
  if (!problem.tauIsFixed) tau *= spread(4);
  if (problem.hasSigma()) sigma = spread(2);
  setSparsity(prior.learnt() != nullptr ? 1 / (1 + problem.nullOdds * spread(2)) : 0);
  const std::optional<Atom> atom = mixing->atom();
  scalesAreFixed = atom && atom->mass == 1;
  // A tail that falls no faster than u^-3 is well within this.
  tailsAreLight = mixing->logDensity(15) < -60;
  for (int j = firstPenalized; j < columns; ++j) u[j] = std::min(mixing->draw(random), 1e4);
}

SigmaPrior State::sigmaPriorGivenFree() const {
  SigmaPrior prior = problem.sigmaPrior;
  for (int j = 0; j < firstPenalized; ++j) {
    if (problem.freePrecision[j] == 0) continue;
    prior.shape += 0.5;
    prior.scale += problem.freePrecision[j] * square(beta[j]) / 2;
  }
  return prior;
}

double State::residualSquares() const { return dot(residual, residual) + problem.droppedSquares; }

void State::setCoefficient(int j, double value) {
  if (value != beta[j]) addScaled(design.column(j), beta[j] - value, residual);
  beta[j] = value;
}

void State::setSparsity(double value) {
  sparsity = value;
  mixing = prior.mixingAt(value);
}

void State::recomputeResidual() {
  residual = response;
  for (int j = 0; j < columns; ++j) {
    if (beta[j] != 0) addScaled(design.column(j), -beta[j], residual);
  }
  rounding = 0;
}

}  // namespace farrier
