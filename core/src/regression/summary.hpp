#pragma once

#include "regression/posterior.hpp"

namespace farrier {

/// Everything in a fit but the judgement of its convergence.
RegressionFit summarize(const RegressionPosterior& posterior);

}  // namespace farrier
