#pragma once

#include "means/hyperposterior.hpp"

namespace farrier::means {

/// Independent draws of all the means from their joint posterior, one column each.
Matrix drawMeans(MarginalModel& model, const Hyperposterior& posterior, int count, Seed seed);

}  // namespace farrier::means
