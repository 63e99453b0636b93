#include "covariance/estimate.hpp"
#include "covariance/graph_average.hpp"
#include "numerics/inverse.hpp"
#include "support/phrase.hpp"

namespace farrier {

Estimate averageEstimate(const CovarianceData& data, const CovariancePlan& plan, Parts parts) {
  // The graphs keep the weights that the searches gave them, so only the covariance differs between calls.
  GraphAverage average;
  const int rows = data.rowsPerPair();
  const Maximizer maximize = [&](const Matrix& covariance) {
    GraphPosterior posterior(covariance, rows);
    average = averageGraphs(posterior, parts);
    return inverseOf(average.covariance);
  };
  Estimate estimate = unlessSingular(estimateThrough(maximize, data, plan));
  estimate.inclusion = average.inclusion;
  estimate.edges.emplace();
  for (int to = 0; to < data.scaled.columns; ++to) {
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
