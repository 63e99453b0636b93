#pragma once

#include "diagnostics/stopping_rule.hpp"
#include "regression/posterior.hpp"

namespace farrier {

/// Fills in `convergence`, and adds the warnings that the draws call for, once the rest of the fit is there.
void judge(const RegressionPosterior& posterior, const SamplingPlan& plan, RegressionFit& fit);

}  // namespace farrier
