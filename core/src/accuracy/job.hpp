#pragma once

#include "accuracy/fold_run.hpp"
#include "accuracy/plan.hpp"
#include "jobs/kinds.hpp"

namespace farrier {

/// Every method on one fold.
struct FoldWork {
  struct Plan {
    CrossValidateOptions options;
    int tasks = 0;
    std::string stage = "Cross-validating";
    /// If `x` holds a table's predictors.
    std::optional<ModelEncoding> encoding;
  };
  using Answer = FoldResult;

  static Plan plan(CrossValidateOptions options, std::optional<ModelEncoding> encoding = {}) {
    const int folds = countFolds(options, encoding);
    // The threads go to the folds, whose chains then take turns.
    options.regression.threads = 1;
    return {.options = std::move(options), .tasks = folds, .encoding = std::move(encoding)};
  }

  FoldWork(const Plan& plan, int fold) : run(plan.options, plan.encoding, fold) {}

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
