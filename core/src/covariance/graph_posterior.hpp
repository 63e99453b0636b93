#pragma once

#include <vector>

#include "covariance/block_factor.hpp"
#include "covariance/graph.hpp"
#include "farrier/types.hpp"

namespace farrier {

/// The posterior over decomposable graphs under the fractional hyper-inverse-Wishart g-prior of Carvalho and
/// Scott (2009), with a beta-binomial(1, 1) prior on the edges. Centring leaves m = rows - 1, and g = 1/m.
class GraphPosterior {
 public:
  GraphPosterior(Matrix correlation, int rows);

  const Matrix& correlation() const { return correlation_; }
  int vertices() const { return correlation_.rows; }
  int pairs() const { return vertices() * (vertices() - 1) / 2; }

  /// The log posterior of a decomposable graph, less that of the empty one. It is minus infinity if a clique
  /// has more than m/2 vertices: near m, the fractional prior rewards a clique for interpolating noise.
  double score(const Graph& graph);

  /// The change of `score` when the edge is toggled, which must leave the graph decomposable.
  double change(const Graph& graph, int u, int v);

  /// E[Sigma | graph], on the scale of the correlations.
  Matrix meanCovariance(const Graph& graph);

 private:
  /// Regresses the last of `others` on `members` and the rest of `others`.
  void regress(const VertexSet& members, std::initializer_list<int> others);
  double vertexScore(int parents, double residualVariance) const;

  Matrix correlation_;
  int degrees_;
  /// By number of parents, up to the most allowed.
  std::vector<double> penalty_;
  std::vector<int> indices_;
  BlockFactor block_;
};

}  // namespace farrier
