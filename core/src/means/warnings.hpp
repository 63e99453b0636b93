#pragma once

#include "farrier/means.hpp"
#include "means/marginal_model.hpp"

namespace farrier::means {

std::vector<Warning> doubtsAbout(const MeansFit& fit, const MarginalModel& model);

}  // namespace farrier::means
