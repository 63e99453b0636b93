#include "regression/variants.hpp"

namespace farrier {

PriorVariant priorOf(const RegressionProblem& problem) {
  return {problem.nullOdds, problem.tauScale, problem.slabPrecision};
}

RegressionProblem underVariant(RegressionProblem problem, int variant) {
  const int cause = variant - static_cast<int>(problem.variants.size());
  if (cause >= 0) problem.outcome.status = problem.causes[cause].status;
  const PriorVariant prior = cause >= 0 ? problem.causes[cause].prior : problem.variants[variant];
  problem.nullOdds = prior.nullOdds;
  problem.tauScale = prior.tauScale;
  problem.slabPrecision = prior.slabPrecision;
  return problem;
}

double logPriorUnder(const PriorVariant& prior, const State& state) {
  const double sum = logHalfCauchy(state.tau / prior.tauScale) + prior.nullOdds * std::log1p(-state.sparsity);
  if (state.problem.slabIsLearnt) return sum + logSlabPrior(state.slabPrecision / prior.slabPrecision);
  return prior.slabPrecision > 0 ? sum + state.logSlabFactor(prior.slabPrecision) : sum;
}

}  // namespace farrier
