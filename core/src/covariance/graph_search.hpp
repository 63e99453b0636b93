#pragma once

#include <cstdint>
#include <set>
#include <vector>

#include "covariance/graph_walk.hpp"
#include "covariance/tasks.hpp"
#include "numerics/random.hpp"

namespace farrier {

/// The highest-scoring distinct graphs of all that were offered.
class BestGraphs {
 public:
  struct Entry {
    ScoredGraph graph;
    std::uint64_t key = 0;
  };

  void offer(const Graph& graph, double score);
  const std::vector<Entry>& entries() const { return heap_; }
  /// The posterior probability of each entry, if there were no other graphs.
  std::vector<double> weights() const;

 private:
  /// The worst is first.
  std::vector<Entry> heap_;
  std::set<std::uint64_t> keys_;
};

/// Feature-inclusion stochastic search over decomposable graphs (Scott and Carvalho 2008). Annealing finds it
/// a start, and a Metropolis walk afterwards samples the posterior mass that its list of graphs leaves out.
class GraphSearch {
 public:
  GraphSearch(GraphPosterior posterior, int iterations, Random random);

  /// Returns the share of the iterations that is done.
  double advance();
  GraphFindings findings() const;

 private:
  void anneal(double elapsed, int moves);
  void search(int moves);
  void walk(int moves);

  GraphWalk::Witness lister();
  void resample();
  void updateInclusion();
  void jumpToMedianGraph();

  GraphWalk walk_;
  int iterations_;
  Random random_;
  int round_ = 0;
  BestGraphs best_;
  /// The running estimate that guides the search, above the diagonal.
  Matrix inclusion_;
  std::vector<ScoredGraph> sample_;
};

}  // namespace farrier
