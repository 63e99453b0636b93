#pragma once

#include "exposed.hpp"
#include "farrier/shrink.hpp"
#include "farrier/simulate_means.hpp"
#include "farrier/study.hpp"
#include "farrier/theory.hpp"
#include "means/comparison_job.hpp"

namespace farrier::host {

/// All that the home page needs for its first chart.
void exposeMeans(auto add) {
  add("comparePriors", Function<comparePriors>{}, RunBy<ComparisonJob>{});
  add("fitMeans", Function<fitMeans>{});
  add("shrink", Function<shrink>{});
  add("priorDensity", Function<priorDensity>{});
  add("meansLikelihood", Function<meansLikelihood>{});
  add("simulateMeans", Function<simulateMeans>{});
  add("estimationError", Function<estimationError>{});
  add("assessPosterior", Function<assessPosterior>{});
  add("sparseRates", Function<sparseRates>{});
  add("shrinkageThreshold", Function<shrinkageThreshold>{});
  add("shrinkagePosterior", Function<shrinkagePosterior>{});
  add("laplaceMode", Function<laplaceMode>{});
}

}  // namespace farrier::host
