#pragma once

#include "regression/posterior.hpp"

namespace farrier {

Model modelOf(const RegressionPosterior& posterior, const Coefficients& coefficients);

}  // namespace farrier
