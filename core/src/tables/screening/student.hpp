#pragma once

#include <optional>
#include <span>

// Student's t, for errors that were estimated from few observations.

namespace farrier::screening {

/// The t whose two-sided p-value is `p`.
double tOfPValue(double p, double df);

/// How many times larger t is than the z of the same p-value.
double tOverZ(double t, double df);

/// The degrees of freedom under which the largest of the statistics have their two-sided p-values: infinite
/// if they are z statistics, and absent if no number fits. Where rows differ, it errs toward few.
std::optional<double> impliedDf(std::span<const double> t, std::span<const double> p);

}  // namespace farrier::screening
