#include "regression/summary.hpp"

#include "model/draws.hpp"
#include "numerics/ordering.hpp"
#include "numerics/slices.hpp"
#include "numerics/vectors.hpp"
#include "priors/catalogue.hpp"
#include "regression/groups.hpp"

namespace farrier {
namespace {

Coefficients coefficientsOf(const RegressionPosterior& posterior) {
  const RegressionContext& context = posterior.context;
  Coefficients all{.name = context.names};
  const std::optional<Atom> atom = OpenPrior(context.settings.prior).mixing()->atom();
  if (atom && atom->logU == -infinity) all.inclusion.emplace();
  const double count = posterior.draws.count();
  for (int j = 0; j < context.x.columns; ++j) {
    const SampledSummary one = context.slots[j] < 0 ? SampledSummary{.essBulk = count, .essTail = count}
                                                    : inUnits(posterior.summaries[context.slots[j]], 0,
                                                              posterior.coefficientScale(j));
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
    if (all.inclusion) all.inclusion->push_back(series.shareNonzero());
  }
  return all;
}

SampledScale tauOf(const SampledSummary& logTau, std::optional<double> fixed) {
  const auto tau = [&](double logValue) { return fixed.value_or(std::exp(logValue)); };
  return {tau(logTau.median), tau(logTau.lower), tau(logTau.upper), logTau.mean,   logTau.sd,
          logTau.mcse,        logTau.rhat,       logTau.essBulk,    logTau.essTail};
}

std::vector<Trace> tracesOf(const RegressionPosterior& posterior, const Coefficients& coefficients) {
  const RegressionContext& context = posterior.context;
  const PooledDraws& draws = posterior.draws;
  const auto varies = [&](int place) { return place >= 0 && posterior.summaries[place].sd > 0; };
  std::vector<Trace> traces;
  if (varies(slot::logTau)) {
    traces.push_back(draws.trace("tau", draws.series(slot::logTau)));
    for (double& value : traces.back().values.values) value = std::exp(value);
  }
  if (varies(slot::sigma)) traces.push_back(draws.trace("sigma", posterior.sigma()));
  if (varies(slot::sparsity)) traces.push_back(draws.trace("sparsity", draws.series(slot::sparsity)));

  std::vector<double> slowness(context.x.columns);
  std::vector<double> sizes(context.x.columns);
  for (int j = 0; j < context.x.columns; ++j) {
    const std::span<const double> column = columnOf(context.x, j);
    slowness[j] = 1 / coefficients.essBulk[j];
    sizes[j] = square(coefficients.mean[j] / posterior.coefficientScale(j)) * dot(column, column);
  }
  std::vector<int> shown = largestFirst(slowness, 2);
  for (const int j : shown) sizes[j] = infinity;
  for (const int j : largestFirst(sizes, 4)) {
    if (varies(context.slots[j])) traces.push_back(draws.trace(context.names[j], posterior.coefficient(j)));
  }
  return traces;
}

Model modelOf(const RegressionPosterior& posterior, const Coefficients& coefficients) {
  const RegressionContext& context = posterior.context;
  PackedDraws packed;
  for (int j = 0; j < context.x.columns; ++j)
    appendParameter(packed, posterior.coefficient(j).spaced(savedDrawCount));
  const Series baseline = posterior.outcome(slot::firstCoefficient);
  appendParameter(packed, baseline.spaced(savedDrawCount));
  if (context.settings.family != Family::logistic) {
    std::vector<double> logSigma = posterior.sigma().spaced(savedDrawCount);
    for (double& value : logSigma) value = std::log(value);
    appendParameter(packed, logSigma);
  }
  return {.kind = "regression",
          .names = context.names,
          .linear = LinearPredictor{.family = context.settings.family,
                                    .noiseDf = context.settings.noiseDf,
                                    .center = context.columns.center,
                                    .baseline = baseline.summary(context.settings.level).mean,
                                    .coefficients = coefficients.mean,
                                    .draws = std::move(packed)},
          .ranges = context.ranges};
}

RegressionDraws drawsOf(const RegressionPosterior& posterior) {
  RegressionDraws draws{.chains = posterior.draws.chains(),
                        .intercept = posterior.outcome(slot::intercept).all(),
                        .tau = posterior.draws.series(slot::logTau).all(),
                        .sigma = posterior.sigma().all()};
  for (double& value : draws.tau) value = std::exp(value);
  for (int j = 0; j < posterior.context.x.columns; ++j)
    draws.coefficients.push_back(posterior.coefficient(j).all());
  return draws;
}

}  // namespace

RegressionFit summarize(const RegressionPosterior& posterior) {
  const RegressionContext& context = posterior.context;
  const std::vector<SampledSummary>& summaries = posterior.summaries;
  const double scale = context.outcomeScale;
  RegressionFit fit{
      .coefficients = coefficientsOf(posterior),
      .intercept = inUnits(summaries[slot::intercept], context.outcomeCenter / scale, scale),
      .tau = tauOf(summaries[slot::logTau], context.settings.tau),
      .sigma = inUnits(summaries[slot::sigma], 0, scale),
      .effectiveNonzero = posterior.draws.series(slot::effectiveNonzero).summary(context.settings.level),
      .settings = context.settings,
      .warnings = context.warnings};
  if (summaries[slot::sparsity].mean > 0) fit.sparsity = summaries[slot::sparsity];
  fit.groups = groupEffects(posterior, fit.coefficients);
  fit.traces = tracesOf(posterior, fit.coefficients);
  fit.model = modelOf(posterior, fit.coefficients);
  if (context.settings.keepDraws) fit.draws = drawsOf(posterior);
  return fit;
}

}  // namespace farrier
