#pragma once

#include "farrier/analyse_means.hpp"
#include "tables/reading.hpp"

namespace farrier::tables {

/// Fills in what the names and values of a table's columns make clear: that the estimates are ratios or test
/// statistics, and the degrees of freedom of their errors. It asks about a t that has none.
void settleEstimates(Reading& reading, EstimateOptions& options);

[[noreturn]] void askOfRatios(Column y);

}  // namespace farrier::tables
