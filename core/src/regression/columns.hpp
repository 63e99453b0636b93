#pragma once

#include "regression/prepare.hpp"

namespace farrier {

/// Fills in the problem's x and what describes it: any intercept, then the unpenalised columns, then the
/// penalised. If `rootWeights` are given, each row is multiplied by its own.
void layOutColumns(std::span<const int> unpenalized, std::span<const double> rootWeights,
                   RegressionProblem& problem, RegressionContext& context);

}  // namespace farrier
