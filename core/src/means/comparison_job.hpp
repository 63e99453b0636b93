#pragma once

#include "farrier/compare_priors.hpp"
#include "jobs/kinds.hpp"

namespace farrier {

struct ComparisonPlan {
  ComparisonSettings settings;
  double center = 0;
  double logBayesFactorOfOneEffect = 0;
};

/// The evidence for one prior, or why it has none.
struct WeighedPrior {
  std::optional<PriorEvidence> evidence;
  std::optional<Warning> exclusion;
};

ComparisonPlan planComparison(const ComparePriorsOptions& options);
WeighedPrior weighPrior(const ComparePriorsOptions& options, const ComparisonPlan& plan, int index);
PriorComparison rankPriors(const ComparisonPlan& plan, const std::vector<WeighedPrior>& weighed);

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
