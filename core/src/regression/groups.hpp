#pragma once

#include "regression/posterior.hpp"

namespace farrier {

/// Of the groups that were given, in their order, or else of those that are found, the largest effect first.
std::vector<GroupEffect> groupEffects(const RegressionPosterior& posterior, const Coefficients& coefficients);

}  // namespace farrier
