#include "regression/findings/credible_sets.hpp"

#include "jobs/watch.hpp"
#include "numerics/slices.hpp"
#include "numerics/sparse.hpp"
#include "numerics/vectors.hpp"
#include "regression/findings/set_finder.hpp"

namespace farrier {
namespace {

/// The standard errors come from the curvature at the posterior mean.
std::vector<DrawSet> signalsOf(const RegressionPosterior& posterior) {
  const RegressionContext& context = posterior.context;
  const int draws = posterior.draws.count();
  std::vector<DrawSet> signals(context.x.columns, noDraws(draws));
  const std::vector<double> eta = posterior.meanLinearPredictor();
  std::vector<double> score(eta.size());
  std::vector<double> curvature(eta.size());
  posterior.family().likelihood(context.outcome)->expand(eta, posterior.meanOwn(), score, curvature);
  const std::vector<double> sigma = posterior.sigma().all();
  // Which contrasts of a category are not 0 depends on its reference. Its labels are judged in `levels`.
  std::vector<bool> isContrast(context.x.columns);
  for (const std::vector<int>& columns : context.categories) {
    for (const int j : columns) isContrast[j] = columns.size() > 1;
  }
  for (int entry = 0; entry < posterior.entries(); ++entry) {
    const auto [predictor, j] = std::div(entry, context.x.columns);
    if (posterior.placeOf(entry) < 0 || isContrast[j] ||
        std::ranges::count(context.settings.unpenalized, context.names[j]) > 0)
      continue;
    const StoredColumn column(context.x, j);
    checkpoint();
    const double root = std::sqrt(
        column.cross(column, Values(curvature).subspan(std::size_t{1} * predictor * context.x.rows)));
    const Series beta = posterior.draws.series(posterior.placeOf(entry), context.outcomeScale * root);
    for (int s = 0; s < draws; ++s) {
      if (std::abs(beta.inUnits(beta.values[s])) > leastSignal * sigma[s]) addDraw(signals[j], s);
    }
  }
  return signals;
}

}  // namespace

std::vector<CredibleSet> credibleSetsOf(const RegressionPosterior& posterior) {
  const RegressionContext& context = posterior.context;
  const auto cross = [&](int j, int k) { return context.cross(j, k); };
  std::vector<double> norms(context.x.columns);
  for (int j = 0; j < context.x.columns; ++j) norms[j] = std::sqrt(cross(j, j));

  const auto hasOneSignInSomePredictor = [&](const std::vector<int>& members) {
    for (int predictor = 0; predictor < posterior.predictors(); ++predictor) {
      std::vector<double> sum(posterior.draws.count());
      for (const int j : members) {
        addScaled(posterior.draws.series(posterior.placeOf(predictor * context.x.columns + j)).all(),
                  cross(j, members[0]), sum);
      }
      if (hasOneSign(sum, context.settings.level)) return true;
    }
    return false;
  };
  std::vector<CredibleSet> sets = findCredibleSets(
      {posterior.draws.count(), signalsOf(posterior),
       [&](int j, int k) { return cross(j, k) / (norms[j] * norms[k]); }, hasOneSignInSomePredictor},
      context.settings.level);
  for (CredibleSet& set : sets) set.names = selectEntries(context.names, set.columns);
  return sets;
}

}  // namespace farrier
