#pragma once

#include "farrier/analyse_regression.hpp"

namespace farrier::findings {

/// The maximum likelihood estimates of the fit's coefficients, so that a reader can see how far each was
/// shrunk. Empty with fewer than ten rows for each, with clusters or Student's t noise, or if they do not
/// exist.
std::vector<double> unshrunkEstimates(const RegressionAnalysis& analysis);

}  // namespace farrier::findings
