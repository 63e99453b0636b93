#include "accuracy/job.hpp"
#include "averaging/job.hpp"
#include "covariance/job.hpp"
#include "expose.hpp"
#include "farrier/impute.hpp"
#include "farrier/medians.hpp"
#include "farrier/predictive_check.hpp"
#include "farrier/screening.hpp"
#include "farrier/simulate_regression.hpp"
#include "farrier/simulate_returns.hpp"
#include "farrier/simulate_sinc.hpp"
#include "farrier/study.hpp"
#include "kernel/job.hpp"
#include "lasso/job.hpp"
#include "selection/job.hpp"

// Each line in this folder, with the public header that declares that name, generates a function of the
// library in TypeScript, with its types and the checks of its options: see wasm/toolchain/generate/.

namespace farrier::bindings {

EMSCRIPTEN_BINDINGS(core) {
  exposeJob<RegressionJob>("fitRegression");
  exposeJob<CrossValidationJob>("crossValidate");
  exposeJob<SelectionJob>("selectPredictors");
  exposeJob<LassoJob>("fitLasso");
  exposeJob<ModelAverageJob>("fitModelAverage");
  exposeJob<KernelJob>("fitKernel");
  exposeJob<CovarianceJob>("fitCovariance");

  expose("predict", &predict);
  expose("predictiveCheck", &predictiveCheck);
  expose("fillMedians", &fillMedians);
  expose("prepareEstimates", &prepareEstimates);
  expose("screenColumns", &screenColumns);
  expose("impute", &impute);
  expose("scoreImputation", &scoreImputation);
  expose("simulateRegression", &simulateRegression);
  expose("simulateSinc", &simulateSinc);
  expose("simulateReturns", &simulateReturns);

  // For functions that are written in TypeScript.
  exposeInternal("checkModel", &checkModel);
  exposeInternal("planStudy", &planStudy);
  exposeInternal("summarizeScores", &summarizeScores);
}

}  // namespace farrier::bindings
