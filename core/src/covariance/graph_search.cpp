#include "covariance/graph_search.hpp"

#include <algorithm>
#include <cmath>

#include "numerics/scalar.hpp"

namespace farrier {
namespace {

constexpr int listLength = 1000;

// The iterations are divided evenly among these rounds. Each round of the walk adds a graph to the sample.
constexpr int annealingRounds = 150;
constexpr int searchRounds = 100;
constexpr int walkRounds = 250;
constexpr int rounds = annealingRounds + searchRounds + walkRounds;
constexpr int roundsPerAdvance = 10;
constexpr int roundsPerJump = 5;

constexpr double firstTemperature = 4;
/// Estimated inclusion probabilities stay this far from 0 and 1, so that every move remains possible.
constexpr double inclusionMargin = 0.05;

bool isBetter(const BestGraphs::Entry& a, const BestGraphs::Entry& b) {
  return a.graph.score > b.graph.score;
}

}  // namespace

void BestGraphs::offer(const Graph& graph, double score) {
  const bool full = heap_.size() == listLength;
  if (score <= (full ? heap_.front().graph.score : -infinity) || !keys_.insert(graph.key()).second) return;
  if (full) {
    keys_.erase(heap_.front().key);
    std::ranges::pop_heap(heap_, isBetter);
    heap_.pop_back();
  }
  heap_.push_back({{graph.edges(), score}, graph.key()});
  std::ranges::push_heap(heap_, isBetter);
}

std::vector<double> BestGraphs::weights() const {
  double logTotal = -infinity;
  for (const Entry& entry : heap_) logTotal = logSum(logTotal, entry.graph.score);
  std::vector<double> weights;
  for (const Entry& entry : heap_) weights.push_back(std::exp(entry.graph.score - logTotal));
  return weights;
}

GraphSearch::GraphSearch(GraphPosterior posterior, int iterations, Random random)
    : walk_(std::move(posterior)), iterations_(iterations), random_(random) {
  best_.offer(walk_.graph(), walk_.score());
}

GraphWalk::Witness GraphSearch::lister() {
  return [this](const Graph& graph, double score) { best_.offer(graph, score); };
}

double GraphSearch::advance() {
  const int moves = walk_.posterior().pairs() == 0 ? 0 : (iterations_ + rounds - 1) / rounds;
  for (const int end = std::min(round_ + roundsPerAdvance, rounds); round_ < end; ++round_) {
    if (round_ < annealingRounds) {
      anneal(static_cast<double>(round_) / annealingRounds, moves);
    } else if (round_ < annealingRounds + searchRounds) {
      search(moves);
    } else {
      walk(moves);
    }
  }
  return static_cast<double>(round_) / rounds;
}

GraphFindings GraphSearch::findings() const {
  GraphFindings findings{.sample = sample_};
  for (const auto& entry : best_.entries()) findings.best.push_back(entry.graph);
  return findings;
}

void GraphSearch::anneal(double elapsed, int moves) {
  const double temperature = std::pow(firstTemperature, 1 - elapsed);
  const GraphWalk::Witness list = lister();
  for (int move = 0; move < moves; ++move) walk_.move(temperature, random_, list);
}

// An edge is proposed for addition in proportion to its inclusion probability, and for removal in inverse
// proportion. The published search takes every proposal, which with a thousand pairs is nearly always a
// step down; here each must pass a Metropolis test.
void GraphSearch::search(int moves) {
  if ((round_ - annealingRounds) % roundsPerJump == 0) {
    updateInclusion();
    jumpToMedianGraph();
  } else {
    resample();
  }
  const GraphWalk::Witness list = lister();
  for (int move = 0; move < moves;) {
    const auto [u, v] = walk_.randomPair(0, random_);
    const double inclusion = inclusion_(std::min(u, v), std::max(u, v));
    if (random_.uniform() > (walk_.graph().has(u, v) ? inclusionMargin / inclusion : inclusion)) continue;
    walk_.tryToggle(u, v, 1, random_, list);
    ++move;
  }
}

void GraphSearch::walk(int moves) {
  if (sample_.empty()) resample();
  // The walk lists nothing: a graph listed because it was sampled would overstate the list's share.
  for (int move = 0; move < moves; ++move) walk_.move(1, random_, {});
  sample_.push_back({walk_.graph().edges(), walk_.score()});
}

void GraphSearch::resample() {
  const std::vector<double> weights = best_.weights();
  int chosen = 0;
  for (double rest = random_.uniform(); chosen + 1 < weights.size() && rest > weights[chosen]; ++chosen) {
    rest -= weights[chosen];
  }
  const ScoredGraph& listed = best_.entries()[chosen].graph;
  walk_.jumpTo(Graph(walk_.graph().vertices(), listed.edges), listed.score);
}

void GraphSearch::updateInclusion() {
  inclusion_ = Matrix::zeros(walk_.graph().vertices(), walk_.graph().vertices());
  const std::vector<double> weights = best_.weights();
  for (int i = 0; i < weights.size(); ++i) {
    const EdgeList& edges = best_.entries()[i].graph.edges;
    for (int k = 0; k < edges.size(); k += 2) inclusion_(edges[k], edges[k + 1]) += weights[i];
  }
  for (double& value : inclusion_.values) value = std::clamp(value, inclusionMargin, 1 - inclusionMargin);
}

// The global move: draw every edge by its inclusion probability, bracket the result between two decomposable
// graphs, and go to one of the two according to their posterior odds.
void GraphSearch::jumpToMedianGraph() {
  Graph drawn(walk_.graph().vertices());
  for (int v = 0; v < drawn.vertices(); ++v) {
    for (int u = 0; u < v; ++u) {
      // The margin is taken off again, or it alone would add dozens of edges.
      if (random_.uniform() * (1 - 2 * inclusionMargin) < inclusion_(u, v) - inclusionMargin)
        drawn.toggle(u, v);
    }
  }
  double logTotal = -infinity;
  for (const Graph& candidate : {decomposableSubgraph(drawn), decomposableSupergraph(drawn)}) {
    const double score = walk_.posterior().score(candidate);
    best_.offer(candidate, score);
    logTotal = logSum(logTotal, score);
    if (score == -infinity || random_.uniform() > std::exp(score - logTotal)) continue;
    walk_.jumpTo(candidate, score);
  }
}

}  // namespace farrier
