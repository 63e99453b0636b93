#pragma once

#include "families/risk_sets.hpp"

namespace farrier {

/// The score test of Grambsch and Therneau (1994), on the ranks of the times: the z-score of a trend in the
/// effect of `column` over time, at the linear predictor `eta`.
double trendInEffect(const Outcome& outcome, const RiskSets& sets, Values eta, Values column);

}  // namespace farrier
