#pragma once

#include "genome/report.hpp"

namespace farrier::genome {

/// Completes `convergence`, and adds the summary and the warnings.
void judgeFit(const Plan& plan, const Findings& findings, SummaryFit& fit);

}  // namespace farrier::genome
