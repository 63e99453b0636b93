#pragma once

#include "regression/state.hpp"

namespace farrier {

PriorVariant priorOf(const RegressionProblem& problem);
/// The problem's causes are numbered after its variants.
RegressionProblem underVariant(RegressionProblem problem, int variant);

/// The log density of a state under a prior, less the terms that no variant changes.
double logPriorUnder(const PriorVariant& prior, const State& state);

}  // namespace farrier
