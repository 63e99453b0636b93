#pragma once

#include "regression/column_plan.hpp"

namespace farrier {

/// Fills in the problem's x and what describes it: any intercept, then the other free columns, then the
/// penalised. If `rootWeights` are given, each row is multiplied by its own. The place of each column of the
/// user's holds that column as it is, until `finishColumns`.
void layOutColumns(ColumnPlan plan, std::span<const double> rootWeights, RegressionProblem& problem,
                   RegressionContext& context);

/// A plain Gaussian regression needs only its cross products. So its weights can be multiplied into the rows,
/// and those rotated into no more rows than there are columns.
bool needsOnlyCrossProducts(const RegressionProblem& problem);

/// Makes the derived columns, projects the flat ones out of the rest, and drops the rows that it can.
void finishColumns(RegressionProblem& problem);

/// The problem of one of its imputed tables.
RegressionProblem withTable(const RegressionProblem& problem, int table);

}  // namespace farrier
