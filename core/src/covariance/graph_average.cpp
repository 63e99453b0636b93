#include "covariance/graph_average.hpp"

#include <cmath>
#include <map>

#include "numerics/scalar.hpp"
#include "numerics/vectors.hpp"

namespace farrier {
namespace {

constexpr double negligibleWeight = 1e-12;
constexpr double disputedGap = 0.8;

void addGraph(GraphAverage& average, GraphPosterior& posterior, const EdgeList& edges, double weight) {
  if (weight < negligibleWeight) return;
  const Matrix mean = posterior.meanCovariance(Graph(posterior.vertices(), edges));
  addScaled(mean.values, weight, average.covariance.values);
  for (int k = 0; k < edges.size(); k += 2) {
    double& inclusion = average.inclusion(edges[k], edges[k + 1]);
    average.inclusion(edges[k + 1], edges[k]) = inclusion = std::min(inclusion + weight, 1.0);
  }
}

}  // namespace

int countDisputedEdges(int vertices, std::span<const CovariancePart> searches) {
  std::vector<double> least(static_cast<std::size_t>(vertices) * vertices, 1);
  std::vector<double> most(least.size(), 0);
  for (const CovariancePart& search : searches) {
    Matrix frequency = Matrix::zeros(vertices, vertices);
    const double weight = 1 / static_cast<double>(search.graphs->sample.size());
    for (const auto& [edges, score] : search.graphs->sample) {
      for (int k = 0; k < edges.size(); k += 2) frequency(edges[k], edges[k + 1]) += weight;
    }
    for (int i = 0; i < least.size(); ++i) {
      least[i] = std::min(least[i], frequency.values[i]);
      most[i] = std::max(most[i], frequency.values[i]);
    }
  }
  int count = 0;
  for (int i = 0; i < least.size(); ++i) count += most[i] - least[i] > disputedGap ? 1 : 0;
  return count;
}

GraphAverage averageGraphs(GraphPosterior& posterior, std::span<const CovariancePart> searches) {
  std::map<EdgeList, double> listed;
  double logTotal = -infinity;
  double sampled = 0;
  for (const CovariancePart& search : searches) {
    sampled += static_cast<double>(search.graphs->sample.size());
    for (const auto& [edges, score] : search.graphs->best) {
      if (listed.emplace(edges, score).second) logTotal = logSum(logTotal, score);
    }
  }

  const Matrix zeros = Matrix::zeros(posterior.vertices(), posterior.vertices());
  GraphAverage average{zeros, zeros, 0, countDisputedEdges(posterior.vertices(), searches)};
  for (const CovariancePart& search : searches) {
    for (const ScoredGraph& graph : search.graphs->sample) {
      if (listed.contains(graph.edges)) {
        average.listedShare += 1 / sampled;
      } else {
        addGraph(average, posterior, graph.edges, 1 / sampled);
      }
    }
  }
  for (const auto& [edges, score] : listed) {
    addGraph(average, posterior, edges, average.listedShare * std::exp(score - logTotal));
  }
  return average;
}

}  // namespace farrier
