#pragma once

#include "families/likelihood.hpp"
#include "farrier/scores.hpp"

namespace farrier {

/// Harrell's C: among the pairs of one stratum in which one row is known to have had the earlier event, the
/// share in which that row has the higher risk. Ties in risk count one half. The standard error is the
/// infinitesimal jackknife's. It takes time in n log n.
Score concordance(const Outcome& outcome, Values risk);

}  // namespace farrier
