#pragma once

#include "farrier/analyse_regression.hpp"

// Refuses before a fit what would otherwise fail during it, or after it.

namespace farrier::tables {

/// One row cannot tell its cluster's intercept from its own noise, unless its family fixes that noise.
void requireRowsToShareClusters(const RegressionOptions& request, const Labels& labels,
                                const std::string& column);

/// Makes the checks of cross-validation, and names any class that is too rare for it.
void requireFoldable(const RegressionOptions& request, const RegressionDesign& design,
                     const EncodedColumn& outcome);

}  // namespace farrier::tables
