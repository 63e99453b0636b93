#include <doctest/doctest.h>

#include <boost/math/special_functions/beta.hpp>
#include <map>
#include <numbers>

#include "covariance/data.hpp"
#include "covariance/graph_average.hpp"
#include "covariance/graph_search.hpp"
#include "numerics/inverse.hpp"
#include "support.hpp"

namespace farrier::testing {
namespace {

std::vector<Graph> allGraphs(int p) {
  std::vector<Graph> graphs{Graph(p)};
  for (int v = 0; v < p; ++v) {
    for (int u = 0; u < v; ++u) {
      for (std::size_t i = 0, count = graphs.size(); i < count; ++i) {
        graphs.push_back(Graph(graphs[i]));
        graphs.back().toggle(u, v);
      }
    }
  }
  return graphs;
}

using Members = std::vector<int>;

/// Removes vertices whose neighbours are all joined, which empties exactly the decomposable graphs, and
/// reports each with those neighbours.
bool peel(const Graph& graph, auto visit) {
  Members left;
  for (int v = 0; v < graph.vertices(); ++v) left.push_back(v);
  for (std::size_t place = 0; place < left.size();) {
    Members around;
    std::ranges::copy_if(left, std::back_inserter(around), [&](int u) { return graph.has(u, left[place]); });
    bool joined = true;
    for (const int a : around) {
      for (const int b : around) joined = joined && (a == b || graph.has(a, b));
    }
    if (joined) {
      visit(left[place], around);
      left.erase(left.begin() + static_cast<int>(place));
    }
    place = joined ? 0 : place + 1;
  }
  return left.empty();
}

bool isDecomposable(const Graph& graph) {
  return peel(graph, [](int, const Members&) {});
}

std::vector<Graph> decomposableGraphs(int p) {
  std::vector<Graph> graphs = allGraphs(p);
  std::erase_if(graphs, [](const Graph& graph) { return !isDecomposable(graph); });
  return graphs;
}

double determinant(const Matrix& matrix, const Members& rows, const Members& columns) {
  double sum = rows.empty() ? 1 : 0;
  for (std::size_t k = 0; k < columns.size(); ++k) {
    Members others = columns;
    others.erase(others.begin() + static_cast<int>(k));
    sum += (k % 2 == 0 ? 1 : -1) * matrix(rows[0], columns[k]) *
           determinant(matrix, Members(rows.begin() + 1, rows.end()), others);
  }
  return sum;
}

/// The normalising constant of the inverse Wishart (b, scale * correlation) on some columns.
double logConstant(const Matrix& correlation, const Members& members, double b, double scale) {
  const double size = static_cast<double>(members.size());
  const double shape = (b + size - 1) / 2;
  double value = shape * (std::log(determinant(correlation, members, members)) + size * std::log(scale / 2));
  for (int i = 0; i < size; ++i) value -= std::lgamma(shape - i / 2.0) + i / 2.0 * std::log(std::numbers::pi);
  return value;
}

/// Straight from the definition: h(gm, gS) / h(m, S) on complete sets, times the beta-binomial prior.
double definedScore(const Matrix& correlation, int rows, const Graph& graph) {
  const double m = rows - 1;
  const auto marginal = [&](const Members& members) {
    return logConstant(correlation, members, 1, 1) - logConstant(correlation, members, m, m);
  };
  const int pairs = graph.vertices() * (graph.vertices() - 1) / 2;
  double total = std::log(boost::math::beta(graph.edgeCount() + 1.0, pairs - graph.edgeCount() + 1.0));
  peel(graph, [&](int vertex, Members around) {
    total -= marginal(around);
    around.push_back(vertex);
    total += marginal(around);
  });
  return total;
}

/// Weak enough that the posterior is spread over hundreds of graphs.
struct FiveColumns {
  static constexpr int rows = 25;
  CovarianceOptions options{.x = chainRows(rows, 5, 0.5, 1), .method = CovarianceMethod::modelAverage};
  Matrix correlation = CovarianceData(options).correlation();
  GraphPosterior posterior{correlation, rows};
  std::vector<Graph> graphs = decomposableGraphs(5);

  GraphAverage enumerate() {
    const auto odds = [&](const Graph& graph) {
      return std::exp(definedScore(correlation, rows, graph) - definedScore(correlation, rows, Graph(5)));
    };
    double total = 0;
    for (const Graph& graph : graphs) total += odds(graph);
    GraphAverage exact{Matrix::zeros(5, 5), Matrix::zeros(5, 5)};
    for (const Graph& graph : graphs) {
      const Matrix mean = posterior.meanCovariance(graph);
      const double weight = odds(graph) / total;
      for (int i = 0; i < 25; ++i) {
        exact.covariance.values[i] += weight * mean.values[i];
        exact.inclusion.values[i] += graph.has(i % 5, i / 5) ? weight : 0;
      }
    }
    return exact;
  }
};

}  // namespace

TEST_CASE("a toggle is allowed exactly when it leaves the graph decomposable") {
  std::vector<Graph> graphs = decomposableGraphs(6);
  REQUIRE(graphs.size() == 18154);
  int wrong = 0;
  for (Graph& graph : graphs) {
    for (int v = 0; v < 6; ++v) {
      for (int u = 0; u < v; ++u) {
        const bool allowed = staysDecomposable(graph, u, v);
        graph.toggle(u, v);
        wrong += allowed == isDecomposable(graph) ? 0 : 1;
        graph.toggle(u, v);
      }
    }
  }
  CHECK(wrong == 0);
}

TEST_CASE("a cycle is seen to close across all the words of a vertex set") {
  Graph path(VertexSet::capacity);
  for (int v = 1; v < path.vertices(); ++v) path.toggle(v - 1, v);
  CHECK_FALSE(staysDecomposable(path, 0, 255));
  CHECK(staysDecomposable(path, 63, 65));
  CHECK(Graph(path.vertices(), path.edges()).key() == path.key());
}

TEST_CASE("every graph is bracketed by two decomposable ones, which equal it if it is decomposable") {
  for (const Graph& graph : allGraphs(5)) {
    const Graph inside = decomposableSubgraph(graph);
    const Graph outside = decomposableSupergraph(graph);
    REQUIRE((isDecomposable(inside) && isDecomposable(outside)));
    REQUIRE((inside.key() == outside.key()) == isDecomposable(graph));
    for (int v = 0; v < 5; ++v) {
      REQUIRE((inside.neighbors(v) - graph.neighbors(v)).empty());
      REQUIRE((graph.neighbors(v) - outside.neighbors(v)).empty());
    }
  }
}

TEST_CASE_FIXTURE(FiveColumns, "the score is the fractional marginal likelihood times the prior") {
  REQUIRE(graphs.size() == 822);
  const double empty = definedScore(correlation, rows, Graph(5));
  for (const Graph& graph : graphs) {
    REQUIRE(std::abs(posterior.score(graph) - (definedScore(correlation, rows, graph) - empty)) < 1e-6);
  }
}

TEST_CASE_FIXTURE(FiveColumns, "the change for a toggle is the difference of two scores") {
  for (const Graph& graph : graphs) {
    if (!staysDecomposable(graph, 1, 3)) continue;
    Graph toggled = graph;
    toggled.toggle(1, 3);
    REQUIRE(std::abs(posterior.change(graph, 1, 3) - posterior.score(toggled) + posterior.score(graph)) <
            1e-9);
  }
}

TEST_CASE_FIXTURE(FiveColumns,
                  "a graph's mean covariance is S / (m - 2) on it, with an inverse of 0 off it") {
  for (const Graph& graph : graphs) {
    const Matrix mean = posterior.meanCovariance(graph);
    const Matrix precision = inverseOf(mean).value();
    for (int v = 0; v < 5; ++v) {
      for (int u = 0; u <= v; ++u) {
        const bool on = u == v || graph.has(u, v);
        REQUIRE(std::abs(on ? mean(u, v) - correlation(u, v) * 24 / 22 : precision(u, v)) < 1e-8);
      }
    }
  }
}

TEST_CASE_FIXTURE(FiveColumns, "the search matches enumeration of all 822 decomposable graphs") {
  const GraphAverage exact = enumerate();
  const CovarianceFit fit = fitCovariance(options);
  CHECK(largestGap(*fit.inclusion, exact.inclusion) < 1e-6);
  CHECK(largestGap(fit.precision, inverseOf(fit.covariance).value()) < 1e-9);
  const CovarianceData data(options);
  Matrix expected = exact.covariance;
  for (int i = 0; i < 25; ++i) expected.values[i] *= data.scaling.scale[i % 5] * data.scaling.scale[i / 5];
  CHECK(largestGap(fit.covariance, expected) < 1e-6);
}

TEST_CASE_FIXTURE(FiveColumns, "the walk makes up for graphs that the list lacks") {
  std::vector<CovariancePart> searches;
  for (int stream = 0; stream < 40; ++stream) {
    GraphSearch search(posterior, 50'000, Random(1, stream));
    while (search.advance() < 1) {
    }
    searches.push_back({.graphs = search.findings()});
    std::erase_if(searches.back().graphs->best,
                  [](const ScoredGraph& graph) { return graph.edges.size() > 4; });
  }
  const GraphAverage average = averageGraphs(posterior, searches);
  CHECK(average.listedShare < 0.5);
  CHECK(average.disputedEdges == 0);
  // Four standard errors of a proportion from 10,000 nearly independent graphs.
  CHECK(largestGap(average.inclusion, enumerate().inclusion) < 0.02);
}

TEST_CASE_FIXTURE(FiveColumns, "hand-overs alone keep the posterior among the graphs that they reach") {
  constexpr int edges = 6;
  std::map<std::uint64_t, double> exact;
  GraphWalk walk(posterior);
  for (const Graph& graph : graphs) {
    if (graph.edgeCount() != edges) continue;
    exact[graph.key()] = std::exp(posterior.score(graph));
    walk.jumpTo(graph, posterior.score(graph));
  }
  constexpr int moves = 1'000'000;
  std::map<std::uint64_t, double> visits;
  Random random(1);
  for (int move = 0; move < moves; ++move) {
    const auto [from, to] = walk.randomPair(0.5, random);
    walk.tryHandOver(from, to, 1, random, {});
    visits[walk.graph().key()] += 1.0 / moves;
  }
  double total = 0;
  for (const auto& [key, share] : visits) total += exact.at(key);
  double distance = 0;
  for (const auto& [key, share] : visits) distance += std::abs(exact.at(key) / total - share) / 2;
  CHECK(visits.size() > exact.size() / 2);
  CHECK(distance < 0.02);
  CHECK(walk.score() == doctest::Approx(posterior.score(walk.graph())));
}

TEST_CASE_FIXTURE(FiveColumns, "searches that settle on different graphs are noticed") {
  const std::vector<CovariancePart> searches{{.graphs = GraphFindings{.sample = {{{0, 1, 2, 3}}}}},
                                             {.graphs = GraphFindings{.sample = {{{0, 1, 2, 4}}}}}};
  CHECK(averageGraphs(posterior, searches).disputedEdges == 2);
}

}  // namespace farrier::testing
