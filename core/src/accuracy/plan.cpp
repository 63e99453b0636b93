#include "accuracy/plan.hpp"

#include "data/columns.hpp"
#include "data/storage.hpp"
#include "farrier/medians.hpp"
#include "support/checks.hpp"

namespace farrier {
namespace {

constexpr int usualFolds = 5;

}  // namespace

Outcome outcomeOf(const CrossValidateOptions& options) {
  return outcomeOf(options.regression, static_cast<int>(options.regression.y.size()));
}

Folds planFolds(const CrossValidateOptions& options, const Outcome& outcome) {
  if (options.fold && options.folds)
    refuse("folds", phrase("left out when `fold` is given"), show(*options.folds));
  if (const int rarest = rarestKindSize(outcome); rarest < fewestOfAKind) {
    throw Error("invalid-data", phrase("Cross-validation needs at least 3 {}, however many folds it has, and "
                                       "there are only {}. Do without it, or gather more data.",
                                       neededKinds(outcome), rarest));
  }
  Folds folds = options.fold ? Folds(outcome, *options.fold)
                             : Folds(outcome, options.folds, usualFolds, options.regression.seed);
  for (int fold = 0; fold < folds.count(); ++fold) {
    const Outcome training = selectRows(outcome, folds.training(fold));
    const bool fewOfAKind = rarestKindSize(training) < 2 && training.rows() >= 3;
    if (training.rows() >= 3 && !fewOfAKind) continue;
    const bool moreWouldHelp = !options.fold && outcome.units.count() == 0 && folds.count() < outcome.rows();
    throw Error(
        "invalid-data",
        phrase("With {} folds, one would be fitted to fewer than {}. Cross-validation needs more rows{}.",
               folds.count(), fewOfAKind ? "2 " + neededKinds(outcome) : "3 rows",
               moreWouldHelp ? phrase(", or more `folds`") : Message()));
  }
  return folds;
}

int countFolds(const CrossValidateOptions& options, const std::optional<ModelEncoding>& encoding) {
  const RegressionOptions& data = options.regression;
  if (encoding) {
    requireDesignShape("x", data.x);
    require(data.x.columns == std::ssize(encoding->predictors), "analysis", "of as many columns as its model",
            data.x.columns);
  } else if (options.missing != GapFilling::refuse && !data.x.columnStarts) {
    fillMedians({data.x, data.names});
  } else {
    requireDesign("x", data.x);
  }
  if (!encoding) columnNames(data.names, data.x.columns);
  return planFolds(options, outcomeOf(data, data.x.rows)).count();
}

}  // namespace farrier
