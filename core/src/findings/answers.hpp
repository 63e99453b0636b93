#pragma once

#include "farrier/analyse_regression.hpp"
#include "findings/regression_tables.hpp"

// What an analysis of a regression says, by the question that each sentence answers. Each function adds its
// sentences and its tables.

namespace farrier::findings {

void say(RegressionAnalysis& analysis, std::vector<Answer> Answers::* question, Answer answer);

/// Which predictors matter.
void reportEffects(RegressionAnalysis& analysis);

/// The tables `curves` and `smooths`, if there are any curves.
void reportCurves(RegressionAnalysis& analysis, const terms::Coding& coding);

/// The table `causes`, if there are competing events.
void reportCauses(RegressionAnalysis& analysis, const terms::Coding& coding,
                  const std::vector<PredictorFate>& predictors);

/// The table `effects`, for these places among the predictors.
void reportAverageEffects(RegressionAnalysis& analysis, const terms::Coding& coding,
                          std::span<const int> predictors);

/// A column for each predictor and a row for each that was fitted, as `terms::Coding` takes them.
inline const Matrix& inputsOf(const RegressionAnalysis& analysis) {
  const RegressionDesign& design = analysis.design;
  return design.inputs ? *design.inputs : design.x ? *design.x : analysis.request.x;
}

/// Convergence, the predictive check, and any sensitivity to the prior.
void reportTrust(RegressionAnalysis& analysis);

/// If the fit has it. Scores that cannot be trusted are in the table, which says so, but not in the summary.
void reportLeaveOneOut(RegressionAnalysis& analysis);

void reportAccuracy(RegressionAnalysis& analysis, CrossValidation accuracy);

void reportShortList(RegressionAnalysis& analysis, Selection selection);

}  // namespace farrier::findings
