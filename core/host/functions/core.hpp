#pragma once

#include "accuracy/job.hpp"
#include "averaging/job.hpp"
#include "exposed.hpp"
#include "farrier/medians.hpp"
#include "farrier/predictive_check.hpp"
#include "farrier/simulate_regression.hpp"
#include "farrier/simulate_returns.hpp"
#include "farrier/simulate_sinc.hpp"
#include "lasso/job.hpp"
#include "regression/job.hpp"
#include "selection/job.hpp"

namespace farrier::host {

/// Regression on arrays, and its rivals.
void exposeCore(auto add) {
  add("fitRegression", Function<fitRegression>{}, RunBy<RegressionJob>{});
  add("crossValidate", Function<crossValidate>{}, RunBy<CrossValidationJob>{});
  add("selectPredictors", Function<selectPredictors>{}, RunBy<SelectionJob>{});
  add("fitLasso", Function<fitLasso>{}, RunBy<LassoJob>{});
  add("fitModelAverage", Function<fitModelAverage>{}, RunBy<ModelAverageJob>{});
  add("predict", Function<predict>{});
  add("predictiveCheck", Function<predictiveCheck>{});
  add("fillMedians", Function<fillMedians>{});
  add("simulateRegression", Function<simulateRegression>{});
  add("simulateSinc", Function<simulateSinc>{});
  add("simulateReturns", Function<simulateReturns>{});
}

}  // namespace farrier::host
