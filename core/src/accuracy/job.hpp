#pragma once

#include "farrier/cross_validate.hpp"
#include "jobs/kinds.hpp"

namespace farrier {

/// Every method on one fold.
struct FoldWork {
  struct Plan {
    CrossValidateOptions options;
    int tasks = 0;
    std::string stage = "Cross-validating";
  };
  using Answer = FoldResult;

  static Plan plan(CrossValidateOptions options) {
    const int folds = countFolds(options);
    // The threads go to the folds, whose chains then take turns.
    options.regression.threads = 1;
    return {std::move(options), folds};
  }

  FoldWork(const Plan& plan, int fold) : run(plan.options, fold) {}

  Step<Answer> advance() {
    const double fraction = run.advance();
    return {fraction, fraction < 1 ? std::nullopt : std::optional(run.result())};
  }

  static CrossValidation combine(const Plan& plan, const std::vector<Answer>& results) {
    return scoreFolds(plan.options, results);
  }

  FoldRun run;
};

using CrossValidationJob = SplitJob<FoldWork>;

}  // namespace farrier
