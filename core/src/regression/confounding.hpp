#pragma once

#include "regression/column_plan.hpp"

// Shrinking a covariate passes its effect to any unshrunk column that it predicts (Hahn, Carvalho, Puelz and
// He 2018). So the prior gets one more free direction for each unshrunk column: its prediction from the
// shrunk ones. That uses no y, and it fades when they predict nothing.

namespace farrier {

/// The prior sd of such a column's coefficient. A flat prior would cost accuracy in randomised data.
inline double protectiveSd(bool hasSigma) { return hasSigma ? 2 : 1; }

/// Each is in units of the sd of the column that it predicts.
std::vector<PlannedColumn> protectiveColumns(const ColumnPlan& plan, const RegressionContext& context);

}  // namespace farrier
