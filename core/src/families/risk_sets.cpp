#include "families/risk_sets.hpp"

#include <algorithm>
#include <tuple>

#include "numerics/ordering.hpp"

namespace farrier {

RiskSets::RiskSets(const Outcome& outcome) : order(indicesUpTo(outcome.rows())) {
  const auto stratumOf = [&](int row) {
    return outcome.strata.ofRow.empty() ? 0 : outcome.strata.ofRow[row];
  };
  std::ranges::sort(order, {}, [&](int row) { return std::tuple(stratumOf(row), -outcome.y[row], row); });
  for (int place = 0; place < outcome.rows(); ++place) {
    const int row = order[place];
    const bool isLatest = moments.empty() || moments.back().stratum != stratumOf(row);
    if (isLatest || moments.back().time != outcome.y[row])
      moments.push_back({place, place, stratumOf(row), outcome.y[row], 0, isLatest});
    ++moments.back().end;
    moments.back().events += outcome.weight(row) * outcome.status[row];
  }
}

}  // namespace farrier
