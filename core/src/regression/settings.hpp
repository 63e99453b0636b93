#pragma once

#include <span>

#include "families/outcome.hpp"
#include "farrier/regression.hpp"

namespace farrier {

/// The prior sd of an unshrunk effect where there is no sigma. Effects of more than 5 on the log odds, rate
/// or hazard are rare.
inline constexpr double widestUsualEffect = 2.5;

/// Checks the options and fills in their defaults. `maxIterations` stays 0 unless it was given.
RegressionSettings resolveSettings(const RegressionOptions& options, const Outcome& outcome,
                                   int penalizedColumns);

/// The number of signals that the prior expects, whether or not `settings` records one.
double expectedSignalsOf(const RegressionSettings& settings, int penalizedColumns);

/// How many draws each chain keeps at most.
int drawCapacity(const RegressionSettings& settings, int columns = 0);

/// Where addresses have 32 bits, as in WebAssembly, refuses a fit that would not fit were it all in one
/// worker.
void requireRoom(const RegressionSettings& settings, const Outcome& outcome, const Matrix& x);

}  // namespace farrier
