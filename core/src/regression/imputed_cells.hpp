#pragma once

#include "regression/prepare.hpp"

// Carries the option `imputations` into the units of the context and of the problem.

namespace farrier {

/// Checks them against x and the weights as they were given, before any row is dropped.
ImputedCells imputedCellsOf(const Imputations& given, const Matrix& x, Values weights);

void scaleLike(const Standardization& columns, ImputedCells& cells);

/// From a problem whose columns are laid out and not yet finished.
ImputedTables tablesOf(const RegressionContext& context, const RegressionProblem& problem,
                       Values rootWeights);

}  // namespace farrier
