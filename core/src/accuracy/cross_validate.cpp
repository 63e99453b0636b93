#include "farrier/cross_validate.hpp"

#include <algorithm>
#include <array>

#include "accuracy/job.hpp"
#include "accuracy/plan.hpp"
#include "accuracy/scoring.hpp"
#include "jobs/runner.hpp"
#include "support/phrase.hpp"

namespace farrier {
namespace {

constexpr std::array methodNames{"regression", "lasso", "unpenalized"};

std::vector<double> gatherPredictions(const Folds& folds, const std::vector<FoldResult>& results,
                                      int method) {
  std::vector<double> predictions;
  std::vector<int> taken(folds.count());
  for (const int fold : folds.foldOfRow()) {
    predictions.push_back(results.at(fold).predictions.at(method).at(taken[fold]++));
  }
  return predictions;
}

/// One of each kind, in the words of the first fold that gave it.
std::vector<Warning> mergeWarnings(const std::vector<FoldResult>& results) {
  std::vector<Warning> merged;
  for (const FoldResult& result : results) {
    for (const auto& [code, message] : result.warnings) {
      // These concern the reading of coefficients, and cast no doubt on predictions.
      if (code.ends_with("-columns") || std::ranges::count(merged, code, &Warning::code) > 0) continue;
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
  const Folds folds = planFolds(options);
  const std::vector<double>& y = options.regression.y;
  const bool classes = options.regression.family == Family::logistic;
  CrossValidation validation{.fold = {folds.foldOfRow().begin(), folds.foldOfRow().end()},
                             .converged = std::ranges::all_of(results, &FoldResult::converged),
                             .settings = {folds.count(), options.missing, options.regression.seed,
                                          results.at(0).settings, version()},
                             .warnings = mergeWarnings(results)};

  Linearized regressionLoss;
  for (int method = 0; method < methodNames.size(); ++method) {
    MethodAccuracy accuracy{methodNames[method], gatherPredictions(folds, results, method)};
    const Linearized loss = (classes ? logLoss : rootMeanSquaredError)(y, accuracy.predictions);
    if (!classes) {
      accuracy.scores = NumericScores{toScore(loss), toScore(rSquared(y, accuracy.predictions))};
    } else if (accuracy.method == "unpenalized" && options.regression.unpenalized.empty()) {
      // An intercept ranks nothing. Pooling would rank the folds, by how few 1s each held out.
      accuracy.scores = ClassScores{toScore(loss), {0.5, 0}};
    } else {
      accuracy.scores = ClassScores{toScore(loss), areaUnderCurve(y, accuracy.predictions)};
    }
    if (method == 0) {
      regressionLoss = loss;
    } else {
      accuracy.difference = toScore(loss - regressionLoss);
    }
    validation.methods.push_back(std::move(accuracy));
  }
  return validation;
}

CrossValidation crossValidate(const CrossValidateOptions& options) {
  return runJob<CrossValidationJob>(options, options.threads.value_or(options.regression.threads));
}

}  // namespace farrier
