#pragma once

#include "farrier/screening.hpp"
#include "tables/reading.hpp"

// Signs that the numbers of a table are not what they would be taken for.

namespace farrier::tables {

/// Each code's `column` is a place in `columns`.
void askOfCodes(const Reading& reading, const std::vector<SuspectedCode>& codes, const Columns& columns);

/// Screens the columns of numbers for codes that stand for a gap.
void askOfCodes(const Reading& reading, const Columns& columns, RowSpan rows);

}  // namespace farrier::tables
