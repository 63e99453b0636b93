#include "farrier/cross_validate.hpp"

#include <algorithm>

#include "accuracy/fitters.hpp"
#include "accuracy/job.hpp"
#include "accuracy/plan.hpp"
#include "families/catalogue.hpp"
#include "jobs/runner.hpp"
#include "support/phrase.hpp"

namespace farrier {
namespace {

/// Puts one method's predictions from all the folds in the order of the rows.
MethodAccuracy gather(const Folds& folds, const std::vector<FoldResult>& results, int method, int classes) {
  const int rows = static_cast<int>(folds.foldOfRow().size());
  MethodAccuracy accuracy{comparedMethods()[method].name};
  if (classes > 0) accuracy.probabilities = Matrix::zeros(rows, classes);
  std::vector<int> taken(folds.count());
  for (int row = 0; row < rows; ++row) {
    const FoldResult& result = results.at(folds.foldOfRow()[row]);
    const int place = taken[folds.foldOfRow()[row]]++;
    accuracy.predictions.push_back(result.predictions.at(method).at(place));
    for (int k = 0; k < classes; ++k)
      (*accuracy.probabilities)(row, k) = result.probabilities.at(method)(place, k);
  }
  return accuracy;
}

/// One of each kind, in the words of the first fold that gave it.
std::vector<Warning> mergeWarnings(const std::vector<FoldResult>& results) {
  std::vector<Warning> merged;
  for (const FoldResult& result : results) {
    for (const auto& [code, message] : result.warnings) {
      // These concern the reading of coefficients or the whole outcome, and say nothing of one fold.
      if (code.ends_with("-columns") || code.starts_with("looks-like-") ||
          std::ranges::count(merged, code, &Warning::code) > 0)
        continue;
      const auto folds = std::ranges::count_if(results, [&code = code](const FoldResult& other) {
        return std::ranges::count(other.warnings, code, &Warning::code) > 0;
      });
      merged.push_back({code, phrase("In {} of the {} folds: {}", folds, results.size(), message)});
    }
  }
  return merged;
}

}  // namespace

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
    const Scored scored = definitionOf(outcome.family)
                              .score({outcome, accuracy.predictions, accuracy.probabilities, ranksNothing});
    accuracy.scores = scored.scores;
    if (validation.methods.empty()) {
      firstLoss = scored.loss;
    } else {
      accuracy.difference = toScore(scored.loss - firstLoss);
    }
    validation.methods.push_back(std::move(accuracy));
  }
  return validation;
}

CrossValidation crossValidate(const CrossValidateOptions& options) {
  return runJob<CrossValidationJob>(options, options.threads.value_or(options.regression.threads));
}

}  // namespace farrier
