#include "covariance/graph_walk.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>

#include "numerics/ordering.hpp"

namespace farrier {
namespace {

constexpr int alikePerColumn = 8;
constexpr double handOverShare = 1.0 / 3;
constexpr double alikeShareOfToggles = 0.3;
constexpr double alikeShareOfHandOvers = 0.5;

VertexSet without(VertexSet set, int vertex) {
  if (set.has(vertex)) set.flip(vertex);
  return set;
}

VertexSet randomMember(const VertexSet& set, Random& random) {
  VertexSet member;
  int place = random.index(set.size());
  set.forEach([&](int vertex) {
    if (place-- == 0) member.flip(vertex);
  });
  return member;
}

}  // namespace

GraphWalk::GraphWalk(GraphPosterior posterior)
    : posterior_(std::move(posterior)), graph_(posterior_.vertices()) {
  const int columns = graph_.vertices();
  for (int j = 0; j < columns; ++j) {
    std::vector<double> sizes(columns);
    for (int k = 0; k < columns; ++k) sizes[k] = k == j ? -1 : std::abs(posterior_.correlation()(k, j));
    for (const int k : largestFirst(sizes, std::min(alikePerColumn, columns - 1))) alike_.emplace_back(j, k);
  }
}

void GraphWalk::jumpTo(Graph graph, double score) {
  graph_ = std::move(graph);
  score_ = score;
}

std::pair<int, int> GraphWalk::randomPair(double alikeShare, Random& random) const {
  if (random.uniform() < alikeShare) {
    const auto [u, v] = alike_[random.index(static_cast<int>(alike_.size()))];
    return random.uniform() < 0.5 ? std::pair(u, v) : std::pair(v, u);
  }
  const int u = random.index(graph_.vertices());
  const int v = random.index(graph_.vertices() - 1);
  return {u, v < u ? v : v + 1};
}

void GraphWalk::move(double temperature, Random& random, const Witness& witness) {
  if (random.uniform() < handOverShare) {
    const auto [from, to] = randomPair(alikeShareOfHandOvers, random);
    tryHandOver(from, to, temperature, random, witness);
  } else {
    const auto [u, v] = randomPair(alikeShareOfToggles, random);
    tryToggle(u, v, temperature, random, witness);
  }
}

void GraphWalk::tryToggle(int u, int v, double temperature, Random& random, const Witness& witness) {
  if (!staysDecomposable(graph_, u, v)) return;
  const double change = posterior_.change(graph_, u, v);
  graph_.toggle(u, v);
  if (witness) witness(graph_, score_ + change);
  if (change > -temperature * random.exponential()) {
    score_ += change;
  } else {
    graph_.toggle(u, v);
  }
}

// Two nested decomposable graphs are always joined by single toggles that stay decomposable, so this fails
// only if the end is not decomposable.
bool GraphWalk::toggleAll(int vertex, VertexSet others) {
  for (bool moved = true; moved && !others.empty();) {
    moved = false;
    VertexSet(others).forEach([&](int other) {
      if (!staysDecomposable(graph_, vertex, other)) return;
      graph_.toggle(vertex, other);
      toggled_.emplace_back(vertex, other);
      others.flip(other);
      moved = true;
    });
  }
  return others.empty();
}

// Among strongly correlated columns, a cluster hangs from one column by several edges, and the graphs on the
// way to hanging it from another are far too improbable for single toggles to pass through them. The group is
// a connected piece of the neighbours that `from` has and `to` lacks, chosen through a random member. Unless
// it touches those that `to` has and `from` lacks, it is then such a piece for the reverse move.
void GraphWalk::tryHandOver(int from, int to, double temperature, Random& random, const Witness& witness) {
  const VertexSet offered = without(graph_.neighbors(from) - graph_.neighbors(to), to);
  if (offered.empty()) return;
  const VertexSet held = without(graph_.neighbors(to) - graph_.neighbors(from), from);
  VertexSet group;
  VertexSet touched;
  for (VertexSet added = randomMember(offered, random); !added.empty(); added = (touched & offered) - group) {
    group = group | added;
    added.forEach([&](int member) { touched = touched | graph_.neighbors(member); });
  }
  if (!(touched & held).empty()) return;

  toggled_.clear();
  const bool decomposable = toggleAll(from, group) && toggleAll(to, group);
  // Scoring is the dear part, so it waits for the way back, when the end is known to be decomposable.
  double change = 0;
  for (const auto& [u, v] : toggled_ | std::views::reverse) {
    graph_.toggle(u, v);
    if (decomposable) change += posterior_.change(graph_, u, v);
  }
  if (!decomposable) return;
  const double choices = static_cast<double>(offered.size()) / (held.size() + group.size());
  if (change / temperature + std::log(choices) <= -random.exponential()) return;
  for (const auto& [u, v] : toggled_) graph_.toggle(u, v);
  score_ += change;
  if (witness) witness(graph_, score_);
}

}  // namespace farrier
