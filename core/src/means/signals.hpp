#pragma once

#include <vector>

#include "means/marginal_model.hpp"

namespace farrier::means {

/// The rows that the fit's signal rule selects, the surest first.
std::vector<int> listSignals(const MeansFit& fit, const MarginalModel& model);

}  // namespace farrier::means
