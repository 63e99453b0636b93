#pragma once

#include <span>

#include "farrier/model.hpp"

// Fills the gaps of new rows, as if the columns of the design were jointly normal.

namespace farrier {

/// From a design with no gaps.
GapModel gapModelOf(Matrix x);

GapModel selectColumns(const GapModel& gaps, std::span<const int> columns);

/// Replaces each NaN with its mean given the rest of its row. Given `coefficients`, it returns the sd that
/// the gaps leave in each row's linear predictor.
std::vector<double> fillGaps(const GapModel& gaps, Matrix& x, std::span<const double> coefficients = {});

}  // namespace farrier
