#pragma once

#include "families/outcome.hpp"

namespace farrier::imputation {

/// What is known of each row's outcome, as columns in which a predictor is about linear. The first says most.
Matrix outcomeFeatures(const Outcome& outcome);

}  // namespace farrier::imputation
