#pragma once

#include "regression/posterior.hpp"

namespace farrier {

/// In the data's units, with the intercepts taken where the columns of the slopes are 0.
ClusterEffects clusterEffectsOf(const RegressionPosterior& posterior, int grouping);

/// For a model, with the intercepts taken at those columns' means.
SavedClusters savedClustersOf(const RegressionPosterior& posterior, int grouping);

}  // namespace farrier
