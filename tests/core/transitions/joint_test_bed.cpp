#include "transitions/joint_test_bed.hpp"

#include <array>

namespace farrier {
namespace {

constexpr int applications = 3;

/// An intercept, one more free column, and four penalised ones that are correlated and of unequal size.
RegressionProblem problemFor(const Scenario& scenario) {
  RegressionProblem problem{.family = scenario.family,
                            .noiseDf = 4,
                            .x = Matrix::zeros(scenario.rows, 6),
                            .y = std::vector<double>(scenario.rows),
                            .observations = scenario.rows,
                            .freePrecision = {scenario.flatIntercept ? 0.0 : 1.0, 2},
                            .prior = scenario.prior,
                            .nullOdds = 2,
                            .tauScale = 0.5,
                            .tauIsFixed = scenario.tauIsFixed,
                            .slabPrecision = scenario.slab ? 0.7 : 0,
                            .sigmaPrior = {2, 3}};
  Random random(1);
  for (int i = 0; i < scenario.rows; ++i) {
    const double shared = random.normal();
    problem.x(i, 0) = 1;
    for (int j = 1; j < 6; ++j) problem.x(i, j) = (shared + 0.6 * random.normal()) * (0.4 + 0.15 * j);
  }
  return problem;
}

void drawParameters(State& state) {
  const RegressionProblem& problem = state.problem;
  Random& random = state.random;
  state.tau = problem.tauScale * (problem.tauIsFixed ? 1 : std::abs(random.studentT(1)));
  if (problem.hasSigma())
    state.sigma = std::sqrt(problem.sigmaPrior.scale / random.gamma(problem.sigmaPrior.shape));
  if (state.prior.learnt() != nullptr)
    state.setSparsity(-std::expm1(-random.exponential() / problem.nullOdds));
  for (int j = 0; j < state.columns; ++j) {
    if (j >= state.firstPenalized) state.u[j] = state.mixing->draw(random);
    state.beta[j] =
        state.precision(j) == 0 ? 0 : state.sigma * random.normal() / std::sqrt(state.precision(j));
  }
}

double predictor(const State& state, int row) {
  double eta = 0;
  for (int j = 0; j < state.columns; ++j) eta += state.problem.x(row, j) * state.beta[j];
  return eta;
}

void drawData(RegressionProblem& problem, State& state) {
  Random& random = state.random;
  for (int i = 0; i < problem.x.rows; ++i) {
    const double eta = predictor(state, i);
    const double half = problem.noiseDf / 2;
    const double root = problem.family == Family::studentT ? std::sqrt(random.gamma(half) / half) : 1;
    problem.y[i] =
        problem.hasSigma() ? eta + state.sigma * random.normal() / root : random.uniform() < logistic(eta);
    state.rootWeights[i] = root;
    state.response[i] = root * problem.y[i];
  }
  if (problem.family != Family::gaussian) state.design.weigh(state.rootWeights);
  state.recomputeResidual();
  if (problem.family == Family::logistic) drawWeights(state);
}

constexpr std::array statisticNames{
    "tau",          "sigma",       "sigma tau",      "sparsity",   "kappa of 2",
    "kappa of 5",   "mean kappa",  "mean u",         "free beta",  "beta of 3",
    "beta product", "prior score", "residual score", "likelihood", "weight"};
using Statistics = std::array<double, statisticNames.size()>;

/// All are bounded, since under heavy tails little else has a variance.
Statistics statisticsOf(const State& state) {
  const auto squash = [](double positive) { return positive / (1 + positive); };
  const auto kappa = [&](int j) { return 1 / (1 + 4 * square(state.tau) * state.u[j]); };
  double kappas = 0;
  double scales = 0;
  double priorScore = 0;
  for (int j = state.firstPenalized; j < state.columns; ++j) {
    kappas += kappa(j);
    scales += squash(state.u[j]);
    if (state.u[j] > 1e-100) priorScore += squash(square(state.beta[j] / state.sigma) * state.precision(j));
  }
  double likelihood = 0;
  for (int i = 0; i < state.problem.x.rows; ++i) {
    const double eta = predictor(state, i);
    const double y = state.problem.y[i];
    likelihood +=
        state.problem.hasSigma() ? squash(square((y - eta) / state.sigma)) : logistic((2 * y - 1) * eta);
  }
  const double product = state.beta[2] * state.beta[4];
  return {squash(state.tau),
          squash(state.sigma),
          squash(state.sigma * state.tau),
          state.sparsity,
          kappa(2),
          kappa(5),
          kappas,
          scales,
          squash(square(state.beta[1])),
          squash(square(state.beta[3])),
          product / (1 + std::abs(product)),
          priorScore,
          squash(state.residualSquares() / square(state.sigma) / state.problem.x.rows),
          likelihood,
          squash(state.rootWeights[0])};
}

double residualError(State& state) {
  const std::vector<double> kept = state.residual;
  state.recomputeResidual();
  double size = 1;
  for (const double beta : state.beta) size += std::abs(beta);
  double error = 0;
  for (std::size_t i = 0; i < kept.size(); ++i)
    error = std::max(error, std::abs(kept[i] - state.residual[i]) / (size + std::abs(state.response[i])));
  return error;
}

}  // namespace

std::string Scenario::name() const {
  return prior.name + ", " + namesOf(family)[static_cast<int>(family)] + ", " + std::to_string(rows) +
         " rows" + (slab ? ", slab" : "") + (tauIsFixed ? ", fixed tau" : "") +
         (flatIntercept ? ", flat intercept" : "");
}

Drift driftUnder(const Scenario& scenario, const std::function<void(State&)>& transition) {
  RegressionProblem problem = problemFor(scenario);
  State state(problem, Random(2));
  Drift drift;
  Statistics sums{};
  Statistics squares{};
  for (int replicate = 0; replicate < scenario.replicates; ++replicate) {
    drawParameters(state);
    drawData(problem, state);
    const Statistics before = statisticsOf(state);
    for (int k = 0; k < applications; ++k) transition(state);
    const Statistics after = statisticsOf(state);
    for (std::size_t k = 0; k < sums.size(); ++k) {
      sums[k] += after[k] - before[k];
      squares[k] += square(after[k] - before[k]);
    }
    drift.moved += (after != before) / static_cast<double>(scenario.replicates);
    drift.residualError = std::max(drift.residualError, residualError(state));
  }
  for (std::size_t k = 0; k < sums.size(); ++k) {
    // The floor passes over a statistic that changes only by rounding. NaN counts as the worst.
    const double zScore = std::abs(sums[k]) / std::sqrt(squares[k] + 1e-6);
    if (zScore <= drift.zScore || std::isnan(drift.zScore)) continue;
    drift.zScore = zScore;
    drift.statistic = statisticNames[k];
  }
  return drift;
}

}  // namespace farrier
