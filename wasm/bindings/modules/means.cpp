#include "expose.hpp"
#include "farrier/shrink.hpp"
#include "farrier/simulate_means.hpp"
#include "farrier/study.hpp"
#include "farrier/theory.hpp"
#include "means/comparison_job.hpp"

// All that the home page needs for its first chart.

namespace farrier::bindings {

EMSCRIPTEN_BINDINGS(means) {
  exposeJob<ComparisonJob>("comparePriors");
  expose("fitMeans", &fitMeans);
  expose("shrink", &shrink);
  expose("priorDensity", &priorDensity);
  expose("meansLikelihood", &meansLikelihood);
  expose("simulateMeans", &simulateMeans);
  expose("estimationError", &estimationError);
  expose("assessPosterior", &assessPosterior);
  expose("sparseRates", &sparseRates);
  expose("shrinkageThreshold", &shrinkageThreshold);
  expose("shrinkagePosterior", &shrinkagePosterior);
  expose("laplaceMode", &laplaceMode);
}

}  // namespace farrier::bindings
