#pragma once

#include <optional>
#include <vector>

#include "genome/plan.hpp"

namespace farrier::genome {

/// What a job gathers from its shards.
struct Findings {
  /// One of each for a block.
  std::vector<Agreement> agreements;
  std::vector<BlockSummary> summaries;
  double tail = 0;
  SampledSummary logTau;
  SampledSummary heritability;
  std::optional<double> scoreError;
  bool converged = false;
  int iterations = 0;
  int draws = 0;
};

SummaryFit report(const Plan& plan, Findings findings);

}  // namespace farrier::genome
