#pragma once

#include "farrier/analyse_covariance.hpp"
#include "findings/result_table.hpp"
#include "tables/row_statuses.hpp"

namespace farrier::findings {

ResultTable edgesTable(const CovarianceFit& fit);

ResultTable squareTable(const std::vector<std::string>& names, const Matrix& matrix);

/// The tables `filled` and `filledCells`. `columns` are those that were fitted.
void reportFilled(CovarianceAnalysis& analysis, const TableIndex& index, const Columns& columns, Column id,
                  RowStatuses statuses);

std::vector<std::string> describeCovariance(const CovarianceFit& fit, int rows);

Methods methodsOf(const CovarianceFit& fit, int rows);

}  // namespace farrier::findings
