#pragma once

#include <functional>
#include <utility>
#include <vector>

#include "covariance/graph_posterior.hpp"
#include "numerics/random.hpp"

namespace farrier {

/// Metropolis moves among decomposable graphs. Each leaves the posterior, to the power 1 / temperature, as
/// it was.
class GraphWalk {
 public:
  /// Is shown each graph that a toggle proposes or a hand-over reaches, with its score. It may be empty.
  using Witness = std::function<void(const Graph&, double)>;

  /// Starts from the empty graph.
  explicit GraphWalk(GraphPosterior posterior);

  GraphPosterior& posterior() { return posterior_; }
  const Graph& graph() const { return graph_; }
  double score() const { return score_; }
  void jumpTo(Graph graph, double score);

  /// A toggle or a hand-over, for a pair of its own choosing.
  void move(double temperature, Random& random, const Witness& witness);
  void tryToggle(int u, int v, double temperature, Random& random, const Witness& witness);
  /// Moves a connected group of the neighbours of `from` to `to`.
  void tryHandOver(int from, int to, double temperature, Random& random, const Witness& witness);

  /// Either order is as likely as the other.
  std::pair<int, int> randomPair(double alikeShare, Random& random) const;

 private:
  bool toggleAll(int vertex, VertexSet others);

  GraphPosterior posterior_;
  /// Each column, with each of the few that are most correlated with it.
  std::vector<std::pair<int, int>> alike_;
  Graph graph_;
  double score_ = 0;
  /// The toggles of the hand-over under way, in order.
  std::vector<std::pair<int, int>> toggled_;
};

}  // namespace farrier
