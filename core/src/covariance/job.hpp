#pragma once

#include "farrier/covariance.hpp"
#include "jobs/kinds.hpp"

namespace farrier {

/// One column's regression, one search for graphs, or one chain with gaps.
struct CovarianceWork {
  struct Plan {
    CovarianceOptions options;
    CovariancePlan covariance;
    int tasks = 0;
    std::string stage;
  };
  using Answer = CovariancePart;

  static Plan plan(CovarianceOptions options) {
    const CovariancePlan covariance = planCovariance(options);
    const char* stage = "Regressing each column";
    if (options.method == CovarianceMethod::modelAverage) stage = "Searching for graphs";
    if (options.method == CovarianceMethod::horseshoe && covariance.start) stage = "Sampling with the gaps";
    return {std::move(options), covariance, covariance.tasks, stage};
  }

  CovarianceWork(const Plan& plan, int index) : task(plan.options, plan.covariance, index) {}

  Step<Answer> advance() {
    const double fraction = task.advance();
    return {fraction, fraction < 1 ? std::nullopt : std::optional(task.part())};
  }

  static CovarianceFit combine(const Plan& plan, const std::vector<Answer>& parts) {
    return combineCovariance(plan.options, plan.covariance, parts);
  }

  CovarianceTask task;
};

using CovarianceJob = SplitJob<CovarianceWork>;

}  // namespace farrier
