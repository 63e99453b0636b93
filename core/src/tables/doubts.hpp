#pragma once

#include "farrier/screening.hpp"
#include "tables/coded_outcome.hpp"

// Signs that a table does not mean what it was taken to mean.

namespace farrier::tables {

/// One warning for each value, however many columns have it. Each code's `column` is a place in `columns`.
std::vector<Warning> codeWarnings(const std::vector<SuspectedCode>& codes, const Columns& columns);

/// All the columns of numbers are screened for codes, and `predictors` for being row numbers or IDs too.
std::vector<Warning> screeningWarnings(const Columns& others, const Columns& predictors, RowSpan rows);

/// With `offersCluster`, the advice is to model the repeats.
std::vector<Warning> repeatedIdWarnings(const TableIndex& index, Column id, RowSpan rows,
                                        bool offersCluster = false);

/// That the event is reversed, that two classes hide their effects, or that a measurement is a survival time.
std::vector<Warning> outcomeWarnings(const TableIndex& index, const CodedOutcome& outcome,
                                     bool eventWasGiven);

/// The columns that are named like a status, which `outcomeWarnings` reads.
Columns statusCandidates(const TableIndex& index, Column y);

}  // namespace farrier::tables
