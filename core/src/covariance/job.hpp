#pragma once

#include "farrier/covariance.hpp"
#include "jobs/kinds.hpp"

namespace farrier {

/// One column's regression, or one search for graphs.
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
    const bool searches = options.method == CovarianceMethod::modelAverage;
    return {std::move(options), covariance, covariance.tasks,
            searches ? "Searching for graphs" : "Regressing each column"};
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
