#include "regression/saved_model.hpp"

#include <cmath>

#include "model/draws.hpp"
#include "model/estimates.hpp"
#include "model/hazards.hpp"
#include "regression/findings/cluster_effects.hpp"

namespace farrier {
namespace {

std::vector<BaselineHazard> hazardsOf(const RegressionPosterior& posterior, int draws) {
  const Matrix saved = posterior.spaced(savedDrawCount);
  return baselineHazards(posterior.context.outcome, posterior.meanLinearPredictor(), draws, [&](int draw) {
    return posterior.linearPredictor([&](int place) { return saved(draw, place); },
                                     posterior.tableOf(draw, saved));
  });
}

}  // namespace

Model modelOf(const RegressionPosterior& posterior, const Coefficients& coefficients) {
  const RegressionContext& context = posterior.context;
  const DrawLayout& layout = posterior.layout();
  PackedDraws packed;
  packed.codes.reserve(std::size_t{2} * savedDrawCount * layout.size);
  for (int entry = 0; entry < posterior.entries(); ++entry)
    appendParameter(packed, posterior.coefficient(entry).spaced(savedDrawCount));
  std::vector<double> baselines;
  for (int k = 0; k < posterior.predictors(); ++k) {
    const int place = layout.coefficients[k];
    baselines.push_back(layout.intercepts ? posterior.summaryOfLevel(place).mean : 0);
    appendParameter(
        packed,
        (layout.intercepts ? posterior.level(place) : posterior.constantSeries(0)).spaced(savedDrawCount));
  }
  if (layout.sigma) {
    std::vector<double> logSigma = posterior.sigma().spaced(savedDrawCount);
    for (double& value : logSigma) value = std::log(value);
    appendParameter(packed, logSigma);
  }
  for (int place = layout.own.first; place < layout.own.end(); ++place)
    appendParameter(packed, posterior.draws.series(place).spaced(savedDrawCount));

  Model model{.kind = "regression",
              .names = context.names,
              .linear = linearPredictorOf(context.outcome, context.columns.center, coefficients.mean,
                                          baselines, posterior.meanOwn()),
              .ranges = context.ranges};
  if (layout.clusters) model.clusters = savedClustersOf(posterior, 0);
  if (layout.groupings.size() > 1) model.otherClusters.emplace();
  for (int g = 1; g < std::ssize(layout.groupings); ++g)
    model.otherClusters->push_back(savedClustersOf(posterior, g));
  if (posterior.family().takes("times")) model.hazards = hazardsOf(posterior, packed.count);
  model.linear->draws = std::move(packed);
  return model;
}

}  // namespace farrier
