#pragma once

#include "regression/posterior.hpp"

namespace farrier {

/// Each label of each category against the rest, which does not depend on the choice of reference.
std::vector<LevelEffect> levelEffects(const RegressionPosterior& posterior, const Coefficients& coefficients);

}  // namespace farrier
