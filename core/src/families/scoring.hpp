#pragma once

#include <span>
#include <vector>

#include "farrier/scores.hpp"

namespace farrier {

/// A statistic, and to first order each row's part in it: its error is the weighted mean of `influence`.
/// Everywhere here a weight is how often its row counts, and no weights means that all are 1.
struct Linearized {
  double value = 0;
  std::vector<double> influence;
  std::vector<double> weights;
};

Linearized meanLoss(std::span<const double> losses, std::span<const double> weights = {});
Linearized rootMeanSquaredError(std::span<const double> y, std::span<const double> predicted,
                                std::span<const double> weights = {});
Linearized rSquared(std::span<const double> y, std::span<const double> predicted,
                    std::span<const double> weights = {});
Linearized logLoss(std::span<const double> y, std::span<const double> probability,
                   std::span<const double> weights = {});

/// Of two statistics of the same rows, so that what they have in common drops out of the standard error.
Linearized operator-(Linearized a, const Linearized& b);

/// Refuses a statistic that has overflowed.
Score toScore(const Linearized& statistic);

/// Ties count one half. The standard error is that of DeLong, DeLong and Clarke-Pearson (1988).
/// Each class needs two rows.
Score areaUnderCurve(std::span<const double> y, std::span<const double> probability,
                     std::span<const double> weights = {});

}  // namespace farrier
