#pragma once

#include "tables/reading.hpp"

// Settles cells that a reader of files could not: marks for a gap, limits, and spellings of one number. The
// table must already hold the cells of these columns. Null ones are passed over.

namespace farrier::tables {

/// Makes "?" and "." missing, and asks whether NA is a region.
void tidyLabels(Reading& reading, const Columns& columns);

/// Applies the rule for numbers such as "<0.14" or "4+" that stand among others, and asks if there is none.
/// With `mayBeLabels` a column can become a category. Returns whether there were any.
bool settleBounds(Reading& reading, const Columns& columns, bool mayBeLabels);

/// If the column has such numbers, makes it text and returns its labels from the lowest.
std::optional<std::vector<std::string>> gradesWithBounds(Reading& reading, Column column);

/// In a column of numbers that names groups, gives 7, 7.0 and 7e0 one label.
void unifySpellings(Reading& reading, const Columns& columns);

}  // namespace farrier::tables
