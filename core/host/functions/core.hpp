#pragma once

#include "accuracy/job.hpp"
#include "averaging/job.hpp"
#include "covariance/job.hpp"
#include "exposed.hpp"
#include "farrier/impute.hpp"
#include "farrier/medians.hpp"
#include "farrier/predictive_check.hpp"
#include "farrier/simulate_regression.hpp"
#include "farrier/simulate_returns.hpp"
#include "farrier/simulate_sinc.hpp"
#include "kernel/job.hpp"
#include "lasso/job.hpp"
#include "selection/job.hpp"

namespace farrier::host {

/// Regression, curves and covariance, on arrays.
void exposeCore(auto add) {
  add("fitRegression", Function<fitRegression>{}, RunBy<RegressionJob>{});
  add("crossValidate", Function<crossValidate>{}, RunBy<CrossValidationJob>{});
  add("selectPredictors", Function<selectPredictors>{}, RunBy<SelectionJob>{});
  add("fitLasso", Function<fitLasso>{}, RunBy<LassoJob>{});
  add("fitModelAverage", Function<fitModelAverage>{}, RunBy<ModelAverageJob>{});
  add("fitKernel", Function<fitKernel>{}, RunBy<KernelJob>{});
  add("fitCovariance", Function<fitCovariance>{}, RunBy<CovarianceJob>{});
  add("predict", Function<predict>{});
  add("predictiveCheck", Function<predictiveCheck>{});
  add("fillMedians", Function<fillMedians>{});
  add("impute", Function<impute>{});
  add("scoreImputation", Function<scoreImputation>{});
  add("simulateRegression", Function<simulateRegression>{});
  add("simulateSinc", Function<simulateSinc>{});
  add("simulateReturns", Function<simulateReturns>{});
}

}  // namespace farrier::host
