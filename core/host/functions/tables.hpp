#pragma once

#include "analyses/jobs.hpp"
#include "exposed.hpp"
#include "farrier/guess_columns.hpp"
#include "farrier/impute.hpp"
#include "farrier/predict_table.hpp"
#include "farrier/screening.hpp"

namespace farrier::host {

/// The analyses of tables, and the array functions that the Regression page can do without.
void exposeTables(auto add) {
  add("analyseRegression", Function<analyseRegression>{}, RunBy<AnalysisJob<AnalyseRegressionOptions>>{});
  add("addAccuracy", Function<addAccuracy>{}, RunBy<AnalysisJob<AddAccuracyOptions>>{});
  add("addShortList", Function<addShortList>{}, RunBy<AnalysisJob<AddShortListOptions>>{});
  add("analyseMeans", Function<analyseMeans>{}, RunBy<AnalysisJob<AnalyseMeansOptions>>{});
  add("analyseCurve", Function<analyseCurve>{}, RunBy<AnalysisJob<AnalyseCurveOptions>>{});
  add("analyseCovariance", Function<analyseCovariance>{}, RunBy<AnalysisJob<AnalyseCovarianceOptions>>{});
  add("predictTable", Function<predictTable>{});
  add("guessColumns", Function<guessColumns>{});
  add("prepareEstimates", Function<prepareEstimates>{});
  add("screenColumns", Function<screenColumns>{});
  add("fitKernel", Function<fitKernel>{}, RunBy<KernelJob>{});
  add("fitCovariance", Function<fitCovariance>{}, RunBy<CovarianceJob>{});
  add("impute", Function<impute>{});
  add("scoreImputation", Function<scoreImputation>{});
}

}  // namespace farrier::host
