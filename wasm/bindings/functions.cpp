#include "accuracy/job.hpp"
#include "averaging/job.hpp"
#include "covariance/job.hpp"
#include "expose.hpp"
#include "farrier/impute.hpp"
#include "farrier/medians.hpp"
#include "farrier/predictive_check.hpp"
#include "farrier/screening.hpp"
#include "farrier/shrink.hpp"
#include "farrier/simulate_means.hpp"
#include "farrier/simulate_regression.hpp"
#include "farrier/simulate_returns.hpp"
#include "farrier/simulate_sinc.hpp"
#include "farrier/study.hpp"
#include "farrier/theory.hpp"
#include "kernel/job.hpp"
#include "lasso/job.hpp"
#include "means/comparison_job.hpp"
#include "selection/job.hpp"

// The library's functions. Each line here, with the public header that declares that name, generates the
// function in TypeScript, with its types and the checks of its options: see wasm/toolchain/generate/.

namespace farrier::bindings {

EMSCRIPTEN_BINDINGS(functions) {
  exposeJob<ComparisonJob>("comparePriors");
  exposeJob<RegressionJob>("fitRegression");
  exposeJob<CrossValidationJob>("crossValidate");
  exposeJob<SelectionJob>("selectPredictors");
  exposeJob<LassoJob>("fitLasso");
  exposeJob<ModelAverageJob>("fitModelAverage");
  exposeJob<KernelJob>("fitKernel");
  exposeJob<CovarianceJob>("fitCovariance");

  expose("fitMeans", &fitMeans);
  expose("shrink", &shrink);
  expose("priorDensity", &priorDensity);
  expose("meansLikelihood", &meansLikelihood);
  expose("predict", &predict);
  expose("predictiveCheck", &predictiveCheck);
  expose("fillMedians", &fillMedians);
  expose("prepareEstimates", &prepareEstimates);
  expose("screenColumns", &screenColumns);
  expose("impute", &impute);
  expose("scoreImputation", &scoreImputation);
  expose("simulateMeans", &simulateMeans);
  expose("simulateRegression", &simulateRegression);
  expose("simulateSinc", &simulateSinc);
  expose("simulateReturns", &simulateReturns);
  expose("estimationError", &estimationError);
  expose("assessPosterior", &assessPosterior);
  expose("sparseRates", &sparseRates);
  expose("shrinkageThreshold", &shrinkageThreshold);
  expose("shrinkagePosterior", &shrinkagePosterior);
  expose("laplaceMode", &laplaceMode);

  // For functions that are written in TypeScript.
  exposeInternal("checkModel", &checkModel);
  exposeInternal("planStudy", &planStudy);
  exposeInternal("summarizeScores", &summarizeScores);
}

}  // namespace farrier::bindings
