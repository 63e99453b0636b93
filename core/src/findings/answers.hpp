#pragma once

#include "farrier/analyse_regression.hpp"
#include "findings/regression_tables.hpp"

// What an analysis of a regression says, by the question that each sentence answers. Each function adds its
// sentences and its tables.

namespace farrier::findings {

/// Lists every answer in `summary`, once they are all in.
void summarise(RegressionAnalysis& analysis);

/// The finding. It needs the tables `levels` and `curves`.
void reportEffects(RegressionAnalysis& analysis, const terms::Coding& coding);
/// Its first sentence, which changes once the predictors are known to predict together.
std::string headlineOf(const RegressionAnalysis& analysis, bool predicts);

/// `unshrunk` has an estimate for each coefficient, or none.
void reportDetails(RegressionAnalysis& analysis, std::span<const double> unshrunk);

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

/// The line on prediction, from the fit's leave-one-out if it has one, or else from a `rough` one.
void reportLeaveOneOut(RegressionAnalysis& analysis, const std::optional<LeaveOneOut>& rough);

void reportAccuracy(RegressionAnalysis& analysis, CrossValidation accuracy);

void reportShortList(RegressionAnalysis& analysis, Selection selection);

}  // namespace farrier::findings
