#include "numerics/ordering.hpp"

#include <algorithm>
#include <numeric>

namespace farrier {

std::vector<int> indicesUpTo(int count) {
  std::vector<int> indices(count);
  std::iota(indices.begin(), indices.end(), 0);
  return indices;
}

std::vector<int> largestFirst(std::span<const double> values, int count) {
  std::vector<int> order = indicesUpTo(static_cast<int>(values.size()));
  const auto end = order.begin() + std::min(count, static_cast<int>(values.size()));
  std::partial_sort(order.begin(), end, order.end(),
                    [&](int a, int b) { return values[a] != values[b] ? values[a] > values[b] : a < b; });
  order.erase(end, order.end());
  return order;
}

std::vector<int> evenPicks(std::span<const double> weights, int count) {
  const double step = std::accumulate(weights.begin(), weights.end(), 0.0) / count;
  std::vector<int> picks;
  double ahead = step / 2;
  for (int index = 0; index < std::ssize(weights); ++index) {
    ahead -= weights[index];
    while (ahead < 0 && std::ssize(picks) < count) {
      picks.push_back(index);
      ahead += step;
    }
  }
  return picks;
}

}  // namespace farrier
