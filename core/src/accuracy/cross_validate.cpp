#include "accuracy/fold_run.hpp"

#include <algorithm>

#include "accuracy/fitters.hpp"
#include "accuracy/job.hpp"
#include "accuracy/plan.hpp"
#include "accuracy/pooling.hpp"
#include "families/catalogue.hpp"
#include "families/curves.hpp"
#include "jobs/runner.hpp"

namespace farrier {

CrossValidation scoreFolds(const CrossValidateOptions& options, const std::vector<FoldResult>& results) {
  const Outcome outcome = outcomeOf(options);
  const Folds folds = planFolds(options, outcome);
  CrossValidation validation{.fold = {folds.foldOfRow().begin(), folds.foldOfRow().end()},
                             .converged = std::ranges::all_of(results, &FoldResult::converged),
                             .settings = {folds.count(), options.missing, options.regression.seed,
                                          results.at(0).settings, version()},
                             .warnings = mergeWarnings(results)};

  Linearized firstLoss;
  for (const Method& method : comparedMethods()) {
    MethodAccuracy accuracy =
        gather(folds, results, static_cast<int>(validation.methods.size()), outcome.classes);
    const bool ranksNothing = method.ranksNothing != nullptr && method.ranksNothing(options.regression);
    const HeldOut heldOut{outcome, accuracy.predictions, accuracy.probabilities, ranksNothing};
    const Scored scored = definitionOf(outcome.family).score(heldOut);
    accuracy.method = method.name;
    accuracy.scores = scored.scores;
    if (validation.methods.empty()) {
      firstLoss = scored.loss;
      validation.curves = curvesOf(heldOut);
    } else {
      accuracy.difference = toScore(scored.loss - firstLoss);
    }
    validation.methods.push_back(std::move(accuracy));
  }
  return validation;
}

CrossValidation crossValidate(const CrossValidateOptions& options, const OnProgress& onProgress) {
  return runJob<CrossValidationJob>(options, options.threads.value_or(options.regression.threads),
                                    onProgress);
}

}  // namespace farrier
