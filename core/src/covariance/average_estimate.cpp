#include "covariance/estimate.hpp"
#include "covariance/graph_average.hpp"
#include "support/phrase.hpp"

namespace farrier {

Estimate averageEstimate(const CovarianceData& data, Parts parts) {
  GraphPosterior posterior(data.correlation(), data.scaled.rows);
  const GraphAverage average = averageGraphs(posterior, parts);
  Estimate estimate{.precision = invertEstimate(average.covariance), .inclusion = average.inclusion};
  estimate.edges.emplace();
  for (int to = 0; to < posterior.vertices(); ++to) {
    for (int from = 0; from < to; ++from) {
      const double probability = average.inclusion(from, to);
      if (probability > 0.5) estimate.edges->push_back({.from = from, .to = to, .probability = probability});
    }
  }
  if (average.disputedEdges > 0) {
    estimate.warnings.push_back({"not-converged", phrase("The searches disagree about {} of the edges, so "
                                                         "those probabilities are rough. Raise `iterations`.",
                                                         average.disputedEdges)});
  }
  return estimate;
}

}  // namespace farrier
