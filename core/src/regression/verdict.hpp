#pragma once

#include "regression/posterior.hpp"

namespace farrier {

/// Fills in `convergence`, and adds the warnings that the draws call for, once the rest of the fit is there.
void judge(const RegressionPosterior& posterior, int warmup, RegressionFit& fit);

}  // namespace farrier
