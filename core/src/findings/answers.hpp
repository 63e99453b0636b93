#pragma once

#include "farrier/analyse_regression.hpp"

// What an analysis of a regression says, by the question that each sentence answers. Each function adds its
// sentences and its tables.

namespace farrier::findings {

void say(RegressionAnalysis& analysis, std::vector<Answer> Answers::* question, Answer answer);

/// Which predictors matter.
void reportEffects(RegressionAnalysis& analysis);

/// Convergence, the predictive check, and any sensitivity to the prior.
void reportTrust(RegressionAnalysis& analysis);

/// If the fit has it. Scores that cannot be trusted are in the table, which says so, but not in the summary.
void reportLeaveOneOut(RegressionAnalysis& analysis);

void reportAccuracy(RegressionAnalysis& analysis, CrossValidation accuracy);

void reportShortList(RegressionAnalysis& analysis, Selection selection);

}  // namespace farrier::findings
