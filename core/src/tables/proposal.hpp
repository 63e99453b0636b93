#pragma once

#include "farrier/guess_columns.hpp"
#include "tables/columns.hpp"

namespace farrier::tables {

/// The columns that are named like a status, but for `y`.
Columns namedAsStatus(const TableIndex& index, Column y);

/// The first of those that has few values, and so can tell events from censored times.
Column guessStatus(const TableIndex& index, Column y, RowSpan rows);

/// Those of `columns` that are named like an exposure or a grouping. The next two functions need their cells.
Columns namedAsExposureOrGrouping(Columns columns);
/// The first that is named like an exposure and holds only positive numbers.
Column guessExposure(const Columns& columns, RowSpan rows);
/// The first that is named like a grouping and has enough clusters, of several rows each, to learn their
/// spread.
Column guessGrouping(const Columns& columns, RowSpan rows);

/// The family that a column's name and values suggest. `status` is the table's, if it has one.
OutcomeProposal proposeOutcome(const TableColumn& y, Column status, RowSpan rows);

}  // namespace farrier::tables
