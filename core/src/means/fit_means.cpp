#include "farrier/means.hpp"
#include "jobs/watch.hpp"
#include "means/center.hpp"
#include "means/checks.hpp"
#include "means/draws.hpp"
#include "means/hyper_summary.hpp"
#include "means/signals.hpp"
#include "means/summarize_rows.hpp"
#include "means/tau_rules.hpp"
#include "means/warnings.hpp"
#include "support/checks.hpp"

namespace farrier {

using namespace means;

namespace {

MeansSettings resolve(const MeansOptions& options, const Observations& data) {
  requireLevel(options.level);
  requireProbability("falseSignRate", options.falseSignRate);
  constexpr int mostDrawnValues = 25'000'000;
  const int mostDraws = mostDrawnValues / data.size();
  if (options.draws < 0 || options.draws > mostDraws) {
    refuse("draws", phrase("from 0 to {}", mostDraws), show(options.draws),
           options.draws < 0 ? "invalid-option" : "too-large");
  }
  MeansSettings settings{.prior = OpenPrior(options.prior).resolved(),
                         .tau = options.tau,
                         .tauScale = options.tauScale,
                         .expectedSignals = options.expectedSignals,
                         .c1 = options.c1,
                         .c2 = options.c2,
                         .se = data.noiseSource(),
                         .center = options.center,
                         .replicates = data.replicates(),
                         .level = options.level,
                         .signalRule = options.signalRule,
                         .falseSignRate = options.falseSignRate,
                         .draws = options.draws,
                         .seed = options.seed,
                         .version = version()};
  resolveTauRule(settings, data);
  return settings;
}

}  // namespace

MeansFit fitMeans(const MeansOptions& options, const OnProgress& onProgress) {
  const Watch watch(onProgress);
  const Observations data(options.y, options.se);
  MeansFit fit{.settings = resolve(options, data)};
  MarginalModel model = centeredModel(data, fit.settings);
  const TauChoice tau = chooseTau(model, fit.settings);
  const Hyperposterior posterior(model, tau.axis);

  HyperSummary shared = summarize(model, posterior, options.level);
  fit.tau = shared.tau;
  // Exactly the value chosen, which its logarithm does not give back.
  if (tau.value) fit.tau.median = fit.tau.lower = fit.tau.upper = *tau.value;
  fit.tauDensity = std::move(shared.tauDensity);
  fit.tauBounds = tau.bounds;
  fit.sigma = shared.sigma;
  fit.sparsity = shared.sparsity;
  fit.center = model.center();
  fit.logEvidence = posterior.logEvidence();
  fit.evidenceComparable = !tau.bounds && std::holds_alternative<double>(options.center);

  RowPosterior rows(model, posterior, options.level);
  summarizeRows(model, rows, fit);
  fit.signals = listSignals(fit, model);
  if (options.draws > 0) fit.draws = drawMeans(model, posterior, options.draws, options.seed);
  fit.warnings = doubtsAbout(fit, model);
  return fit;
}

}  // namespace farrier
