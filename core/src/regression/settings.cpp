#include "regression/settings.hpp"

#include <algorithm>

#include "priors/catalogue.hpp"
#include "support/checks.hpp"

namespace farrier {
namespace {

constexpr double mostBytes = 3.2e9;

void requireAtMostOneRuleForTau(const RegressionOptions& options) {
  std::vector<std::string> given;
  if (options.expectedSignals) given.emplace_back("expectedSignals");
  if (options.tauScale) given.emplace_back("tauScale");
  if (options.tau) given.emplace_back("tau");
  if (given.size() < 2) return;
  throw Error("invalid-option",
              "Give " + given[0] + " or " + given[1] + ", not both: each sets how sparse the fit is.");
}

void resolveTau(const RegressionOptions& options, int penalized, RegressionSettings& settings) {
  requireAtMostOneRuleForTau(options);
  if (options.tau) requireWithin("tau", *options.tau, 1e-12, 1e12);
  if (options.tauScale) requireWithin("tauScale", *options.tauScale, 1e-12, 1e12);
  if (penalized == 0) return;
  settings.tau = options.tau;
  settings.tauScale = options.tauScale;

  const PriorParameter* sparsity = OpenPrior({.name = options.prior.name}).learnt();
  const bool sparsityIsGiven = sparsity != nullptr && (options.prior.*sparsity->member).has_value();
  if (const auto signals = options.expectedSignals) {
    if (sparsityIsGiven)
      refuse("expectedSignals", std::string("left out when prior.") + sparsity->name + " is given",
             show(*signals));
    require(*signals >= 1e-6 && *signals < penalized, "expectedSignals",
            "greater than 0 and less than the number of penalised columns (" + show(penalized) + ")",
            *signals);
  }
  if (options.tau || options.tauScale) return;

  // A logistic observation carries about as much information as a normal one with sigma = 2.
  settings.tauScale = options.family == Family::logistic ? 2 : 1;
  if (sparsityIsGiven) return;
  settings.expectedSignals = options.expectedSignals;
  const double signals = *(settings.expectedSignals = expectedSignalsOf(settings, penalized));
  // Piironen and Vehtari (2017).
  if (sparsity == nullptr) *settings.tauScale *= signals / (penalized - signals) / std::sqrt(options.x.rows);
}

void resolveNoise(const RegressionOptions& options, RegressionSettings& settings) {
  if (options.family == Family::studentT) {
    settings.noiseDf = options.noiseDf.value_or(4);
    requireWithin("noiseDf", *settings.noiseDf, 1, 1000);
  } else if (options.noiseDf) {
    refuse("noiseDf", "left out unless the family is student-t", show(*options.noiseDf));
  }
  if (!options.sigmaPrior) return;
  if (options.family == Family::logistic)
    refuse("sigmaPrior", "left out under the logistic family, which has no sigma", "a prior");
  requireWithin("sigmaPrior.shape", options.sigmaPrior->shape, 1e-12, 1e12);
  requireWithin("sigmaPrior.scale", options.sigmaPrior->scale, 1e-200, 1e200);
  settings.sigmaPrior = options.sigmaPrior;
}

}  // namespace

RegressionSettings resolveSettings(const RegressionOptions& options, int penalizedColumns) {
  RegressionSettings settings{.family = options.family,
                              .prior = OpenPrior(options.prior).resolved(),
                              .unpenalizedScale = options.unpenalizedScale,
                              .standardize = options.standardize,
                              .level = options.level,
                              .chains = options.chains,
                              .seed = options.seed,
                              .targetEss = options.targetEss,
                              .maxIterations = options.maxIterations.value_or(0),
                              .keepDraws = options.keepDraws,
                              .version = version()};
  resolveTau(options, penalizedColumns, settings);
  resolveNoise(options, settings);
  const double slab =
      options.slab.value_or(options.family == Family::logistic ? defaultLogisticSlab : infinity);
  require(slab >= 1e-6, "slab", "at least 1e-6, or Infinity for none", slab);
  if (slab < infinity) settings.slab = slab;
  if (options.unpenalizedScale) requireWithin("unpenalizedScale", *options.unpenalizedScale, 1e-6, 1e12);
  requireWithin("groupCorrelation", options.groupCorrelation, 0.1, 1);
  if (!options.groups) settings.groupCorrelation = options.groupCorrelation;
  requireProbability("level", options.level);
  requireWithin("chains", options.chains, 1, 64);
  requireWithin("targetEss", options.targetEss, 10, 1e5);
  if (options.maxIterations) requireWithin("maxIterations", *options.maxIterations, 20, 1e9);
  return settings;
}

double expectedSignalsOf(const RegressionSettings& settings, int penalizedColumns) {
  return settings.expectedSignals.value_or(std::min(10.0, penalizedColumns / 2.0));
}

int drawCapacity(const RegressionSettings& settings) {
  // R-hat is below 1.01 only once each chain has about 100 effective draws, whatever the target.
  return 2 * static_cast<int>(std::max(5 * settings.targetEss / settings.chains, 500.0));
}

void requireRoom(const RegressionSettings& settings, int rows, int columns) {
  // The data, twice over while they are prepared; then, in each chain, its copies and those of a block step.
  const bool weighted = settings.family != Family::gaussian;
  const double chainRows = weighted ? rows : std::min(rows, columns + 1);
  const double ofData = 24.0 * rows + chainRows * (settings.chains * (weighted ? 20 : 12) + 16);
  const double ofDraws = (settings.keepDraws ? 16.0 : 8.0) * settings.chains * drawCapacity(settings);
  const double bytes = (ofData + ofDraws) * columns;
  if (bytes <= mostBytes) return;
  throw Error("too-large", "A fit of " + show(rows) + " rows and " + show(columns) +
                               " columns with these settings needs about " + show(bytes / 1e9, 2) +
                               " GB of memory, and the limit is " + show(mostBytes / 1e9) +
                               " GB. Use fewer columns, rows or chains, or a lower targetEss.");
}

}  // namespace farrier
