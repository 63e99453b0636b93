#pragma once

#include "families/partial_likelihood.hpp"

namespace farrier {

/// For each row, the log partial likelihood less what it would be without that row, or without one copy of
/// it. Ties follow Breslow's rule.
std::vector<double> partsInPartialLikelihood(const Outcome& outcome, const RiskSets& sets, Values eta);

}  // namespace farrier
