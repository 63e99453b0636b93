#pragma once

#include <vector>

#include "covariance/data.hpp"

namespace farrier {

/// In the data's own units.
FilledCells filledCells(const CovarianceData& data, const GapMoments& gaps, double level);

/// Of rows with no values, and of pairs of columns that are hardly ever observed together.
void warnOfGaps(const CovarianceData& data, std::vector<Warning>& warnings);

void warnOfEmptyRows(const Matrix& x, std::vector<Warning>& warnings);

}  // namespace farrier
