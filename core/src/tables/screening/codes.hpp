#pragma once

#include <span>
#include <vector>

#include "farrier/screening.hpp"

namespace farrier::screening {

/// The values at either end of a column that stand apart as a code for "missing" would. Each has `column` 0.
std::vector<SuspectedCode> suspectedCodes(std::span<const double> values);

}  // namespace farrier::screening
