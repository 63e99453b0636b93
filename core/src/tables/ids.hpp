#pragma once

#include "tables/reading.hpp"

// Columns that name or count the rows, and so measure nothing.

namespace farrier::tables {

/// Whether its name says that it tells people, or the like, apart.
bool namesSubjects(Column column);

/// Those of `columns` that are row numbers or IDs. It says that they are left out. One that is named as an ID
/// and has only a few values names groups, and with `makesCategories` becomes text.
Columns findIds(Reading& reading, const Columns& columns, RowSpan rows, bool makesCategories);

/// Asks about rows that share a value of `id`, or of any of `others` that is named as an ID. With
/// `offersCluster` a repeat in any of them counts. Otherwise one that has none shows the rows to be distinct.
void askOfRepeats(const Reading& reading, Column id, const Columns& others, RowSpan rows,
                  bool offersCluster = false);

}  // namespace farrier::tables
