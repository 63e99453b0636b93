#pragma once

#include "diagnostics/draw_store.hpp"
#include "regression/prepare.hpp"

namespace farrier {

/// From each chain's moments, as if the posterior were normal.
ProvisionalEffects provisionalEffects(const RegressionContext& context, std::span<const ChainDraws> chains);

}  // namespace farrier
