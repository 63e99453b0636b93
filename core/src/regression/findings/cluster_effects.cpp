#include "regression/findings/cluster_effects.hpp"

#include <Eigen/Cholesky>

#include "jobs/watch.hpp"
#include "model/draws.hpp"
#include "numerics/eigen.hpp"
#include "numerics/slices.hpp"
#include "numerics/vectors.hpp"

namespace farrier {
namespace {

/// What turns a cluster's effects from the sampler's units into the data's.
Eigen::MatrixXd toDataUnits(const RegressionContext& context, const RandomEffects& grouping, bool atOrigin) {
  Eigen::MatrixXd map = Eigen::MatrixXd::Identity(grouping.components(), grouping.components());
  for (int c = 1; c < grouping.components(); ++c) {
    const int j = grouping.columns[c - 1];
    map(c, c) = 1 / context.columns.scale[j];
    if (atOrigin) map(0, c) = -context.columns.center[j] * map(c, c);
  }
  return map * context.outcomeScale;
}

/// The lower Cholesky factor of the covariance in each of at most `count` draws, in the sampler's units.
std::vector<Eigen::MatrixXd> covarianceRoots(const PooledDraws& draws, const GroupingPlaces& places,
                                             int count) {
  const int size = places.sds.count;
  std::vector<Eigen::MatrixXd> roots(std::min(count, draws.count()), Eigen::MatrixXd::Identity(size, size));
  for (int a = 0, pair = 0; a < size; ++a) {
    for (int b = 0; b < a; ++b) {
      const std::vector<double> correlations = draws.series(places.correlations[pair++]).spaced(count);
      // Single precision may have rounded one to 1.
      for (std::size_t s = 0; s < roots.size(); ++s) roots[s](a, b) = (1 - 1e-5) * correlations[s];
    }
  }
  for (Eigen::MatrixXd& root : roots) root = Eigen::MatrixXd(root.llt().matrixL());
  for (int a = 0; a < size; ++a) {
    const std::vector<double> sds = draws.series(places.sds[a]).spaced(count);
    for (std::size_t s = 0; s < roots.size(); ++s) roots[s].row(a) *= sds[s];
  }
  return roots;
}

Series seriesOf(Values draws) {
  Series series{.scale = std::sqrt(dot(draws, draws) / static_cast<double>(draws.size())) + 1e-300};
  for (const double draw : draws) series.values.push_back(static_cast<float>(draw / series.scale));
  return series;
}

/// One component of each cluster, by that row of `map`.
void summarizeClusters(const RegressionPosterior& posterior, const GroupingPlaces& places,
                       const Eigen::RowVectorXd& map, auto& effects) {
  const int clusters = places.effects.count / places.sds.count;
  for (int k = 0; k < clusters; ++k) {
    checkpoint();
    std::vector<double> draws(posterior.draws.count());
    for (int c = 0; c < map.size(); ++c) {
      if (map[c] != 0)
        addScaled(posterior.draws.series(places.effects[c * clusters + k]).all(), map[c], draws);
    }
    const Summary one = seriesOf(draws).summary(posterior.context.settings.level);
    effects.mean.push_back(one.mean);
    effects.lower.push_back(one.lower);
    effects.upper.push_back(one.upper);
  }
}

}  // namespace

ClusterEffects clusterEffectsOf(const RegressionPosterior& posterior, int grouping) {
  const RegressionContext& context = posterior.context;
  const RandomEffects& given = context.outcome.groupings[grouping];
  const GroupingPlaces& places = posterior.layout().groupings[grouping];
  const Eigen::MatrixXd map = toDataUnits(context, given, true);
  std::vector<Eigen::MatrixXd> roots = covarianceRoots(posterior.draws, places, posterior.draws.count());
  for (Eigen::MatrixXd& root : roots) root = (map * root).eval();
  // An sd if the two components are one, and otherwise their correlation.
  const auto summaryOf = [&](int a, int b) {
    std::vector<double> draws;
    for (const Eigen::MatrixXd& root : roots)
      draws.push_back(a == b ? root.row(a).norm() : root.row(a).normalized().dot(root.row(b).normalized()));
    return posterior.draws.summarize(seriesOf(draws), context.settings.level);
  };
  ClusterEffects effects{.sd = summaryOf(0, 0), .name = given.clusters.names, .grouping = given.name};
  summarizeClusters(posterior, places, map.row(0), effects);
  for (int c = 1; c < given.components(); ++c) {
    RandomSlopes& slopes =
        effects.slopes.emplace_back(RandomSlopes{context.names[given.columns[c - 1]], summaryOf(c, c)});
    for (int earlier = 0; earlier < c; ++earlier) slopes.correlations.push_back(summaryOf(c, earlier));
    summarizeClusters(posterior, places, map.row(c), slopes);
  }
  return effects;
}

SavedClusters savedClustersOf(const RegressionPosterior& posterior, int grouping) {
  const RegressionContext& context = posterior.context;
  const RandomEffects& given = context.outcome.groupings[grouping];
  const GroupingPlaces& places = posterior.layout().groupings[grouping];
  const Eigen::VectorXd units = toDataUnits(context, given, false).diagonal();
  SavedClusters saved{.names = given.clusters.names, .grouping = given.name};
  if (!given.columns.empty()) saved.slopes = selectEntries(context.names, given.columns);
  for (int k = 0; k < places.effects.count; ++k) {
    const double unit = units[k / given.clusters.count()];
    saved.intercepts.push_back(unit * posterior.summaries[places.effects[k]].mean);
    appendParameter(saved.draws, posterior.draws.series(places.effects[k], unit).spaced(savedDrawCount));
  }
  const std::vector<Eigen::MatrixXd> roots = covarianceRoots(posterior.draws, places, savedDrawCount);
  for (int a = 0; a < given.components(); ++a) {
    for (int b = 0; b <= a; ++b) {
      std::vector<double> draws;
      for (const Eigen::MatrixXd& root : roots) draws.push_back(units[a] * root(a, b));
      appendParameter(saved.draws, draws);
    }
  }
  return saved;
}

}  // namespace farrier
