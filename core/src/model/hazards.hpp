#pragma once

#include <functional>
#include "families/likelihood.hpp"
#include "farrier/model.hpp"

namespace farrier {

/// The baseline hazard of each stratum. `etaOfDraw(s)` gives the training rows' linear predictor under the
/// s-th of `draws` saved draws, of which there may be none.
std::vector<BaselineHazard> baselineHazards(const Outcome& outcome, Values meanEta, int draws,
                                            const std::function<std::vector<double>(int)>& etaOfDraw);

}  // namespace farrier
