#include "kernel/warp.hpp"

#include <algorithm>

#include "numerics/evening.hpp"
#include "numerics/slices.hpp"

namespace farrier {

std::vector<Warp> candidateWarps(const Matrix& x) {
  Warp evenest;
  for (int d = 0; d < x.columns; ++d) {
    const auto [origin, scale] = evenestWarp(columnOf(x, d), true);
    evenest.origin.push_back(origin);
    evenest.scale.push_back(scale);
  }
  if (std::ranges::max(evenest.scale) == 0) return {};
  std::vector<Warp> warps{evenest};
  if (x.columns > 1) return warps;
  for (const double factor : {0.25, 4.0}) warps.emplace_back(evenest).scale[0] *= factor;
  return warps;
}

}  // namespace farrier
