#pragma once

#include <string_view>
#include <vector>

#include "farrier/compare_priors.hpp"

namespace farrier::means {

/// The best entry of that name, or null.
const PriorEvidence* evidenceOf(const std::vector<PriorEvidence>& ranking, std::string_view name);

/// Fills in `anyEffects`, `verdict` and `summary` from the Bayes factors that it holds.
void judgeSparsity(PriorComparison& comparison);

}  // namespace farrier::means
