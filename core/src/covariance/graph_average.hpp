#pragma once

#include <span>

#include "covariance/graph_posterior.hpp"
#include "covariance/tasks.hpp"

namespace farrier {

struct GraphAverage {
  Matrix covariance;
  Matrix inclusion;
  /// The estimated share of the posterior that lies on the searches' best graphs.
  double listedShare = 0;
  int disputedEdges = 0;
};

/// The edges that one search's sample nearly always has, and another's nearly never.
int countDisputedEdges(int vertices, std::span<const CovariancePart> searches);

/// Posterior means over all decomposable graphs. The best graphs are weighted exactly, relative to each
/// other. The samples say how much of the posterior those hold, and stand for the rest.
GraphAverage averageGraphs(GraphPosterior& posterior, std::span<const CovariancePart> searches);

}  // namespace farrier
