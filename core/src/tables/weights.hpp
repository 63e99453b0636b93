#pragma once

#include "farrier/analyse_regression.hpp"
#include "tables/reading.hpp"

namespace farrier::tables {

/// Decides what the weights of a column are, unless that is given, and says what they come to. Sampling
/// weights are scaled to sum to their effective number of rows.
WeightKind settleWeights(Reading& reading, Column column, std::optional<WeightKind> given,
                         std::vector<double>& weights);

}  // namespace farrier::tables
