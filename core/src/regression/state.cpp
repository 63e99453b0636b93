#include "regression/state.hpp"

#include "numerics/vectors.hpp"

namespace farrier {
namespace {

std::vector<std::vector<int>> sharingIn(const RegressionProblem& problem) {
  const int predictors = problem.predictors();
  std::vector<std::vector<int>> sharing;
  int first = problem.x.columns - problem.sharedColumns();
  for (const int length : problem.sharedRuns) {
    for (int k = 0; k < predictors; ++k) {
      std::vector<int>& sharers = sharing.emplace_back();
      for (int column = first; column < first + length; ++column) sharers.push_back(column * predictors + k);
    }
    first += length;
  }
  return sharing;
}

}  // namespace

State::State(const RegressionProblem& problem, Random stream)
    : problem(problem),
      traits(problem.family().traits),
      predictors(problem.predictors()),
      firstPenalized(problem.freeColumns() * predictors),
      firstUnderSlab(firstPenalized - problem.freeUnderSlab * predictors),
      columns(problem.coefficients()),
      sharing(sharingIn(problem)),
      firstShared(columns - problem.sharedColumns() * predictors),
      random(stream),
      prior(problem.prior),
      beta(columns),
      u(columns),
      tau(problem.tauScale),
      slabPrecision(problem.slabPrecision) {
  const auto spread = [&](double width) { return std::exp(width * (random.uniform() - 0.5)); };
  if (!problem.tauIsFixed) tau *= spread(4);
  if (problem.slabIsLearnt) slabPrecision *= spread(2);
  if (problem.hasSigma()) sigma = spread(2);
  setSparsity(prior.learnt() != nullptr ? 1 / (1 + problem.nullOdds * spread(2)) : 0);
  const std::optional<Atom> atom = mixing->atom();
  scalesAreFixed = atom && atom->mass == 1;
  // A tail that falls no faster than u^-3 is well within this.
  tailsAreLight = mixing->logDensity(15) < -60;
  for (int j = firstPenalized; j < columns; ++j) u[j] = std::min(mixing->draw(random), 1e4);
  for (const std::vector<int>& sharers : sharing) setScale(sharers, u[sharers[0]]);
  for (const RandomEffects& grouping : problem.outcome.groupings) {
    const int size = grouping.components();
    GroupingState& start = groupings.emplace_back(
        GroupingState{Matrix::zeros(grouping.clusters.count(), size), Matrix::zeros(size, size)});
    for (int c = 0; c < size; ++c) start.covariance(c, c) = square(spread(2) / 2);
  }
  if (traits.hasSigma) return;
  NullFit null = problem.family().nullFit(problem.outcome);
  if (traits.hasIntercept) std::ranges::copy(null.intercepts, beta.begin());
  own = std::move(null.own);
}

SigmaPrior State::sigmaPriorGivenFree() const {
  SigmaPrior given = problem.sigmaPrior;
  for (int j = 0; j < firstPenalized; ++j) {
    if (precision(j) == 0) continue;
    given.shape += 0.5;
    given.scale += precision(j) * square(beta[j]) / 2;
  }
  return given;
}

double State::penalizedSquares() const {
  const std::span penalized = std::span(beta).subspan(firstPenalized);
  return dot(penalized, penalized);
}

double State::logSlabFactor(double precision) const {
  const std::span under = std::span(beta).subspan(firstUnderSlab);
  return (sumLog1p(std::span(u).subspan(firstPenalized), precision * square(tau)) +
          (firstPenalized - firstUnderSlab) * std::log(precision) -
          precision * dot(under, under) / square(sigma)) /
         2;
}

void State::setSparsity(double value) {
  sparsity = value;
  mixing = prior.mixingAt(value);
}

}  // namespace farrier
