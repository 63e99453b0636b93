#pragma once

#include <span>

namespace farrier {

/// Importance weights whose tail has a larger Pareto shape than this cannot be trusted.
inline constexpr double largestParetoK = 0.7;

/// Turns log importance ratios into weights that sum to 1, with the largest replaced by the quantiles of a
/// generalised Pareto distribution that is fitted to them (Vehtari et al. 2024). Returns its shape, k.
double smoothWeights(std::span<double> ratios);

}  // namespace farrier
