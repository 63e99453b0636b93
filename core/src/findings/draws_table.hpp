#pragma once

#include "farrier/regression.hpp"
#include "findings/result_table.hpp"

// Draws as R's posterior::as_draws_df reads them: a row per draw, and a column per parameter.

namespace farrier::findings {

/// `theta[i]` is the table's row i, counted from 1.
ResultTable drawsTable(const Matrix& means, RowSpan rows);

/// `classes` are the outcome's labels.
ResultTable drawsTable(const RegressionFit& fit, const std::vector<std::string>& classes);

}  // namespace farrier::findings
