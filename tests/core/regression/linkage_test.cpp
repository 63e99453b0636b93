#include "regression/linkage.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <tuple>

#include "numerics/random.hpp"
#include "numerics/slices.hpp"
#include "numerics/vectors.hpp"

using namespace farrier;

namespace {

using Clusters = std::vector<std::vector<int>>;

/// Merges the closest two clusters, again and again.
Clusters byDefinition(const Matrix& x, double threshold) {
  const auto product = [&](int j, int k) { return dot(columnOf(x, j), columnOf(x, k)); };
  const auto linkage = [&](const std::vector<int>& a, const std::vector<int>& b) {
    double weakest = 1;
    for (const int j : a) {
      for (const int k : b)
        weakest = std::min(weakest, std::abs(product(j, k)) / std::sqrt(product(j, j) * product(k, k)));
    }
    return weakest;
  };
  Clusters clusters;
  for (int j = 0; j < x.columns; ++j) clusters.push_back({j});
  for (;;) {
    std::tuple<double, int, int> best{0, 0, 0};
    for (int a = 0; a < std::ssize(clusters); ++a) {
      for (int b = 0; b < a; ++b) best = std::max(best, {linkage(clusters[a], clusters[b]), a, b});
    }
    const auto [closeness, a, b] = best;
    if (closeness < threshold) break;
    clusters[b].insert(clusters[b].end(), clusters[a].begin(), clusters[a].end());
    std::ranges::sort(clusters[b]);
    clusters.erase(clusters.begin() + a);
  }
  std::erase_if(clusters, [](const std::vector<int>& cluster) { return cluster.size() < 2; });
  return clusters;
}

}  // namespace

TEST_CASE("clusters are those of complete linkage by its definition") {
  Random random(1);
  for (int trial = 0; trial < 50; ++trial) {
    Matrix x = Matrix::zeros(3, 30);
    for (double& value : x.values) value = random.normal();
    Clusters found = correlatedClusters(x, 0.7);
    std::ranges::sort(found);
    CHECK(found == byDefinition(x, 0.7));
  }
}
