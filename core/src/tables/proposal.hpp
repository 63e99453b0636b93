#pragma once

#include "farrier/guess_columns.hpp"
#include "tables/columns.hpp"

namespace farrier::tables {

/// The columns that are named like a status, but for `y`.
Columns namedAsStatus(const TableIndex& index, Column y);

/// The first of those that has few values, and so can tell events from censored times.
Column guessStatus(const TableIndex& index, Column y, RowSpan rows);

/// The family that a column's name and values suggest. `status` is the table's, if it has one.
OutcomeProposal proposeOutcome(const TableColumn& y, Column status, RowSpan rows);

}  // namespace farrier::tables
