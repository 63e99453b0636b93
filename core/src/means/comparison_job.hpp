#pragma once

#include "farrier/compare_priors.hpp"
#include "jobs/kinds.hpp"

namespace farrier {

/// Weighs one prior.
struct PriorWork {
  struct Plan {
    ComparePriorsOptions options;
    ComparisonPlan comparison;
    int tasks = 0;
    std::string stage = "Weighing the priors";
  };
  using Answer = WeighedPrior;

  static Plan plan(ComparePriorsOptions options) {
    ComparisonPlan comparison = planComparison(options);
    const int tasks = static_cast<int>(comparison.settings.priors.size());
    return {std::move(options), std::move(comparison), tasks};
  }

  PriorWork(const Plan& shared, int index) : shared(shared), index(index) {}
  Step<Answer> advance() const { return {1, weighPrior(shared.options, shared.comparison, index)}; }

  static PriorComparison combine(const Plan& plan, const std::vector<Answer>& weighed) {
    return rankPriors(plan.comparison, weighed);
  }

  const Plan& shared;
  int index;
};

using ComparisonJob = SplitJob<PriorWork>;

}  // namespace farrier
