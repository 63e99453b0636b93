#include "accuracy/plan.hpp"

#include "data/columns.hpp"
#include "farrier/medians.hpp"
#include "numerics/slices.hpp"
#include "support/checks.hpp"

namespace farrier {
namespace {

constexpr int usualFolds = 5;

}  // namespace

Folds planFolds(const CrossValidateOptions& options) {
  const RegressionOptions& data = options.regression;
  Folds folds(data.y, data.family, options.folds, usualFolds, data.seed);
  for (int fold = 0; fold < folds.count(); ++fold) {
    const std::vector<double> y = selectEntries(data.y, folds.training(fold));
    // The lasso divides the training rows into folds again.
    const bool fewOfAClass = data.family == Family::logistic && rarerClassSize(y) < 2;
    if (y.size() >= 3 && !fewOfAClass) continue;
    throw Error("invalid-data", "With " + show(folds.count()) + " folds, one would be fitted to fewer than " +
                                    (fewOfAClass ? "2 rows of the rarer class" : "3 rows") +
                                    ". Cross-validation needs more rows, or more folds.");
  }
  return folds;
}

int countFolds(const CrossValidateOptions& options) {
  const RegressionOptions& data = options.regression;
  if (options.missing == GapFilling::median) {
    checkRegressionData(fillMedians({data.x, data.names}).x, data.y, data.names, data.family);
  } else {
    checkRegressionData(data.x, data.y, data.names, data.family);
  }
  return planFolds(options).count();
}

}  // namespace farrier
