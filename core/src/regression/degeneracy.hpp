#pragma once

#include "regression/prepare.hpp"

// Data that make the posterior improper, or leave part of it to the prior.

namespace farrier {

[[noreturn]] void refuseDependentUnpenalized(const std::string& name);

/// Under Jeffreys' prior, an exact fit by fewer columns than there are rows puts infinite mass at sigma = 0.
void requireUnexplainedVariation(const RegressionProblem& problem, const RegressionContext& context);

/// Names the columns that are the same as another but for their units or sign.
void warnOfDuplicateColumns(RegressionContext& context);

}  // namespace farrier
