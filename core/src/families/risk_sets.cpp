#include "families/risk_sets.hpp"

#include <algorithm>
#include <tuple>

#include "numerics/ordering.hpp"

namespace farrier {

RiskSets::RiskSets(const Outcome& outcome)
    : order(indicesUpTo(outcome.rows() + static_cast<int>(outcome.start.size()))) {
  // Until it is placed, a row's start is numbered after all the stops.
  const int rows = outcome.rows();
  const auto stratumOf = [&](int k) {
    return outcome.strata.ofRow.empty() ? 0 : outcome.strata.ofRow[k % rows];
  };
  const auto timeOf = [&](int k) { return k < rows ? outcome.y[k] : outcome.start[k - rows]; };
  std::ranges::sort(order, {}, [&](int k) { return std::tuple(stratumOf(k), -timeOf(k), k); });
  for (int place = 0; place < std::ssize(order); ++place) {
    const int k = order[place];
    const bool isLatest = moments.empty() || moments.back().stratum != stratumOf(k);
    if (isLatest || moments.back().time != timeOf(k))
      moments.push_back({place, place, place, stratumOf(k), timeOf(k), 0, isLatest});
    ++moments.back().end;
    order[place] %= rows;
    if (k >= rows) continue;
    ++moments.back().firstEntry;
    moments.back().events += outcome.weight(k) * outcome.status[k];
  }
}

}  // namespace farrier
