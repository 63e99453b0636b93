#pragma once

#include "regression/problem.hpp"

// Under competing events, each cause has a Cox model of its own, in which the others count as censoring.

namespace farrier {

/// Checks `competing`, and leaves out the rows of weight 0.
std::vector<std::vector<double>> statusesOfOtherCauses(const RegressionOptions& options,
                                                       const Outcome& outcome);

/// If tau's prior `followsData`, its scale goes by how many events a cause has.
std::vector<OtherCause> otherCauses(const std::vector<std::vector<double>>& statuses, bool followsData,
                                    const RegressionProblem& problem);

/// Adds the fit of another cause to that of the event.
void addCause(RegressionFit other, RegressionFit& fit);

}  // namespace farrier
