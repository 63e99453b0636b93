#pragma once

#include <utility>
#include <vector>

#include "numerics/ordering.hpp"
#include "numerics/random.hpp"

namespace farrier {

/// 0, ..., count - 1 in random order. std::shuffle would give another order under each standard library.
inline std::vector<int> shuffledIndices(int count, Random& random) {
  std::vector<int> order = indicesUpTo(count);
  for (int i = count - 1; i > 0; --i) std::swap(order[i], order[random.index(i + 1)]);
  return order;
}

}  // namespace farrier
