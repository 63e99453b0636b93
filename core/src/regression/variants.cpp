#include "regression/variants.hpp"

namespace farrier {

PriorVariant priorOf(const RegressionProblem& problem) {
  return {problem.nullOdds, problem.tauScale, problem.slabPrecision};
}

RegressionProblem withPrior(RegressionProblem problem, const PriorVariant& prior) {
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
