#include "regression/summary.hpp"

#include "diagnostics/clarity.hpp"
#include "jobs/watch.hpp"
#include "model/estimates.hpp"
#include "numerics/ordering.hpp"
#include "numerics/slices.hpp"
#include "numerics/vectors.hpp"
#include "priors/catalogue.hpp"
#include "regression/findings/cluster_effects.hpp"
#include "regression/findings/credible_sets.hpp"
#include "regression/findings/levels.hpp"
#include "regression/groups.hpp"
#include "regression/saved_model.hpp"

namespace farrier {
namespace {

void addRatio(const SampledSummary& effect, double step, Ratios& ratios) {
  // A unit of a column may be so large a step that the ratio overflows.
  const auto ratio = [&](double beta) { return std::exp(std::min(beta * step, 700.0)); };
  ratios.median.push_back(ratio(effect.median));
  ratios.lower.push_back(ratio(effect.lower));
  ratios.upper.push_back(ratio(effect.upper));
}

SampledSummary slabOf(const RegressionPosterior& posterior) {
  Series slab = posterior.draws.series(posterior.layout().logSlab.first);
  for (float& value : slab.values) value = static_cast<float>(std::exp(slab.offset + value));
  slab.offset = 0;
  return posterior.draws.summarize(slab, posterior.context.settings.level);
}

double inclusionOf(const RegressionPosterior& posterior, int entry) {
  const DrawLayout& layout = posterior.layout();
  const int place = posterior.placeOf(entry);
  if (place < 0 || !layout.isNonzero) return posterior.coefficient(entry).shareNonzero();
  return posterior.summaries[layout.isNonzero[place - layout.coefficients.first]].mean;
}

Coefficients coefficientsOf(const RegressionPosterior& posterior) {
  const RegressionContext& context = posterior.context;
  Coefficients all{.name = namesOfEntries(context.names, posterior.predictors()),
                   .class_ = classesOfEntries(context.names.size(), posterior.predictors())};
  if (!posterior.layout().sigma) all.ratio = all.ratioPerSd = Ratios{};
  const std::optional<Atom> atom = OpenPrior(context.settings.prior).mixing()->atom();
  if (atom && atom->logU == -infinity) all.inclusion.emplace();
  for (int j = 0; j < posterior.entries(); ++j) {
    checkpoint();
    const int place = posterior.placeOf(j);
    const SampledSummary one = place < 0
                                   ? posterior.constant(0)
                                   : inUnits(posterior.summaries[place], 0, posterior.coefficientScale(j));
    all.mean.push_back(one.mean);
    all.sd.push_back(one.sd);
    all.median.push_back(one.median);
    all.lower.push_back(one.lower);
    all.upper.push_back(one.upper);
    all.mcse.push_back(one.mcse);
    all.rhat.push_back(one.rhat);
    all.essBulk.push_back(one.essBulk);
    all.essTail.push_back(one.essTail);
    const Series series = posterior.coefficient(j);
    all.lfsr.push_back(series.falseSignRate());
    if (all.inclusion) all.inclusion->push_back(inclusionOf(posterior, j));
    all.clarity.push_back(
        clarityOf(all.lfsr.back(), posterior.draws.signEss(series, one.essTail), context.settings.level));
    all.columnSd.push_back(context.columnSd(j % context.x.columns));
    if (!all.ratio) continue;
    addRatio(one, 1, *all.ratio);
    addRatio(one, all.columnSd.back(), *all.ratioPerSd);
  }
  return all;
}

std::vector<Trace> tracesOf(const RegressionPosterior& posterior, const Coefficients& coefficients) {
  const RegressionContext& context = posterior.context;
  const PooledDraws& draws = posterior.draws;
  const auto varies = [&](int place) { return place >= 0 && posterior.summaries[place].sd > 0; };
  std::vector<Trace> traces;
  const DrawLayout& layout = posterior.layout();
  const auto show = [&](int place, const Series& series) {
    if (varies(place)) traces.push_back(draws.trace(posterior.nameOf(place), series));
  };
  show(layout.logTau.first, draws.series(layout.logTau.first));
  for (Trace& trace : traces) {
    for (double& value : trace.values.values) value = std::exp(value);
  }
  if (layout.sigma) show(layout.sigma.first, posterior.sigma());
  show(layout.sparsity.first, draws.series(layout.sparsity.first));
  if (layout.clusterSd) show(layout.clusterSd.first, posterior.inOutcomeUnits(layout.clusterSd.first));
  if (layout.reported) show(layout.reported.first, draws.series(layout.reported.first));

  std::vector<double> slowness(posterior.entries());
  std::vector<double> sizes(posterior.entries());
  for (int j = 0; j < posterior.entries(); ++j) {
    const std::span<const double> column = columnOf(context.x, j % context.x.columns);
    slowness[j] = 1 / coefficients.essBulk[j];
    sizes[j] = square(coefficients.mean[j] / posterior.coefficientScale(j)) * dot(column, column);
  }
  for (const int j : largestFirst(slowness, 2)) sizes[j] = infinity;
  for (const int j : largestFirst(sizes, 4)) show(posterior.placeOf(j), posterior.coefficient(j));
  return traces;
}

bool hasOneIntercept(const RegressionPosterior& posterior) {
  return posterior.layout().intercepts.count == 1;
}

RegressionDraws drawsOf(const RegressionPosterior& posterior) {
  const DrawLayout& layout = posterior.layout();
  RegressionDraws draws{.chains = posterior.draws.chains(),
                        .intercept = (hasOneIntercept(posterior) ? posterior.level(layout.intercepts.first)
                                                                 : posterior.constantSeries(0))
                                         .all(),
                        .tau = posterior.draws.series(layout.logTau.first).all(),
                        .sigma = posterior.sigma().all()};
  for (double& value : draws.tau) value = std::exp(value);
  for (int j = 0; j < posterior.entries(); ++j) draws.coefficients.push_back(posterior.coefficient(j).all());
  if (layout.logSlab) {
    draws.otherNames.emplace_back("slab");
    for (double& value : draws.others.emplace_back(posterior.draws.series(layout.logSlab.first).all()))
      value = std::exp(value);
  }
  const auto add = [&](Places places, double unit) {
    for (int place = places.first; place < places.end(); ++place) {
      draws.otherNames.push_back(posterior.nameOf(place));
      draws.others.push_back(posterior.draws.series(place, unit).all());
    }
  };
  for (const Places places : {layout.reported, hasOneIntercept(posterior) ? Places{} : layout.intercepts})
    add(places, posterior.context.outcomeScale);
  const RegressionContext& context = posterior.context;
  for (std::size_t g = 0; g < layout.groupings.size(); ++g) {
    const auto& [sds, correlations, effects] = layout.groupings[g];
    const RandomEffects& grouping = context.outcome.groupings[g];
    add(correlations, 1);
    for (int c = 0; c < sds.count; ++c) {
      const double unit = c == 0 ? context.outcomeScale : posterior.coefficientScale(grouping.columns[c - 1]);
      add({sds[c], 1}, unit);
      add({effects[c * grouping.clusters.count()], grouping.clusters.count()}, unit);
    }
  }
  return draws;
}

}  // namespace

RegressionFit summarize(const RegressionPosterior& posterior) {
  const RegressionContext& context = posterior.context;
  const std::vector<SampledSummary>& summaries = posterior.summaries;
  const DrawLayout& layout = posterior.layout();
  const auto summariesOf = [&](Places places) {
    return std::vector(summaries.begin() + places.first, summaries.begin() + places.end());
  };
  RegressionFit fit{
      .coefficients = coefficientsOf(posterior),
      .intercept = hasOneIntercept(posterior) ? posterior.summaryOfLevel(layout.intercepts.first)
                                              : posterior.constant(0),
      .tau = scaleOf(summaries[layout.logTau.first], context.settings.tau),
      .sigma = layout.sigma ? posterior.summaryInOutcomeUnits(layout.sigma.first) : posterior.constant(1),
      .effectiveNonzero =
          posterior.draws.series(layout.effectiveNonzero.first).summary(context.settings.level),
      .settings = context.settings,
      .warnings = context.warnings};
  if (summaries[layout.sparsity.first].mean > 0) fit.sparsity = summaries[layout.sparsity.first];
  if (layout.reported) placeOwn(context.outcome.family, summariesOf(layout.reported), fit);
  if (layout.intercepts.count > 1) fit.intercepts = summariesOf(layout.intercepts);
  if (layout.clusters) fit.clusters = clusterEffectsOf(posterior, 0);
  for (int g = 1; g < std::ssize(layout.groupings); ++g)
    fit.otherClusters.push_back(clusterEffectsOf(posterior, g));
  if (layout.logSlab) fit.slab = slabOf(posterior);
  fit.model = modelOf(posterior, fit.coefficients);
  if (layout.probes) return fit;
  fit.groups = groupEffects(posterior, fit.coefficients);
  fit.credibleSets = credibleSetsOf(posterior);
  fit.levels = levelEffects(posterior, fit.coefficients);
  fit.traces = tracesOf(posterior, fit.coefficients);
  if (context.settings.keepDraws) fit.draws = drawsOf(posterior);
  return fit;
}

}  // namespace farrier
