#pragma once

#include "regression/state.hpp"

namespace farrier {

PriorVariant priorOf(const RegressionProblem& problem);
RegressionProblem withPrior(RegressionProblem problem, const PriorVariant& prior);

/// The log density of a state under a prior, less the terms that no variant changes.
double logPriorUnder(const PriorVariant& prior, const State& state);

}  // namespace farrier
