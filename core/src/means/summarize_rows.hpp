#pragma once

#include "farrier/means.hpp"
#include "means/row_posterior.hpp"

namespace farrier::means {

/// Fills in the arrays of `fit` that have an entry per mean.
void summarizeRows(const MarginalModel& model, RowPosterior& posterior, MeansFit& fit);

}  // namespace farrier::means
