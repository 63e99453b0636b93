#pragma once

#include <span>
#include <vector>

#include "farrier/scores.hpp"

namespace farrier {

/// A statistic, and to first order each row's part in it: its error is the mean of `influence`.
struct Linearized {
  double value = 0;
  std::vector<double> influence;
};

Linearized rootMeanSquaredError(std::span<const double> y, std::span<const double> predicted);
Linearized rSquared(std::span<const double> y, std::span<const double> predicted);
Linearized logLoss(std::span<const double> y, std::span<const double> probability);

/// Of two statistics of the same rows, so that what they have in common drops out of the standard error.
Linearized operator-(Linearized a, const Linearized& b);

/// Refuses a statistic that has overflowed.
Score toScore(const Linearized& statistic);

/// Ties count one half. The standard error is that of DeLong, DeLong and Clarke-Pearson (1988).
/// Each class needs two rows.
Score areaUnderCurve(std::span<const double> y, std::span<const double> probability);

}  // namespace farrier
