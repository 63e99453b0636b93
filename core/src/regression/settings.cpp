#include "regression/settings.hpp"

#include <algorithm>

#include "families/catalogue.hpp"
#include "priors/catalogue.hpp"
#include "support/checks.hpp"

namespace farrier {
namespace {

constexpr double mostBytes = sizeof(void*) == 4 ? 3.2e9 : infinity;
constexpr int mostLeftOut = 100000;
/// Where there is no sigma. docs/validation.md gives the calibration that it was chosen for.
constexpr double learntSlabScale = 0.5;

void requireAtMostOneRuleForTau(const RegressionOptions& options) {
  std::vector<std::string> given;
  if (options.expectedSignals) given.emplace_back("expectedSignals");
  if (options.tauScale) given.emplace_back("tauScale");
  if (options.tau) given.emplace_back("tau");
  if (given.size() < 2) return;
  throw Error("invalid-option", phrase("Give {} or {}, not both: each sets how sparse the fit is.",
                                       optionNamed(given[0]), optionNamed(given[1])));
}

void resolveTau(const RegressionOptions& options, const Outcome& outcome, int penalized,
                RegressionSettings& settings) {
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
      refuse("expectedSignals",
             phrase("left out when {} is given", optionNamed(std::string("prior.") + sparsity->name)),
             show(*signals));
    require(*signals >= 1e-6 && *signals < penalized, "expectedSignals",
            "greater than 0 and less than the number of penalised columns (" + show(penalized) + ")",
            *signals);
  }
  if (options.tau || options.tauScale) return;

  // A row carries as much information as a normal one with this sigma.
  const double rows = outcome.totalWeight();
  settings.tauScale = std::sqrt(rows / definitionOf(options.family).information(outcome));
  if (sparsityIsGiven) return;
  settings.expectedSignals = options.expectedSignals;
  const double signals = *(settings.expectedSignals = expectedSignalsOf(settings, penalized));
  // Piironen and Vehtari (2017).
  if (sparsity == nullptr) *settings.tauScale *= signals / (penalized - signals) / std::sqrt(rows);
}

void resolveNoise(const RegressionOptions& options, RegressionSettings& settings) {
  if (options.noiseDf) requireTaken(options.family, "noiseDf");
  if (definitionOf(options.family).takes("noiseDf"))
    requireWithin("noiseDf", *(settings.noiseDf = options.noiseDf.value_or(4)), 1, 1000);
  if (!options.sigmaPrior) return;
  requireTaken(options.family, "sigmaPrior");
  requireWithin("sigmaPrior.shape", options.sigmaPrior->shape, 1e-12, 1e12);
  requireWithin("sigmaPrior.scale", options.sigmaPrior->scale, 1e-200, 1e200);
  settings.sigmaPrior = options.sigmaPrior;
}

void resolveSlab(const RegressionOptions& options, int penalized, RegressionSettings& settings) {
  const bool hasSigma = definitionOf(options.family).traits.hasSigma;
  if (options.slab ? std::holds_alternative<SlabRule>(*options.slab) : !hasSigma || options.slabPriorScale) {
    const double scale = options.slabPriorScale.value_or(hasSigma ? widestUsualEffect : learntSlabScale);
    requireWithin("slabPriorScale", scale, 1e-6, 1e6);
    if (penalized > 0) settings.slabPriorScale = scale;
    return;
  }
  if (options.slabPriorScale)
    refuse("slabPriorScale", phrase("left out when `slab` is a number"), show(*options.slabPriorScale));
  const double slab = std::get<double>(options.slab.value_or(infinity));
  require(slab >= 1e-6, "slab", "at least 1e-6, or Infinity for none", slab);
  if (slab < infinity) settings.slab = slab;
}

}  // namespace

RegressionSettings resolveSettings(const RegressionOptions& options, const Outcome& outcome,
                                   int penalizedColumns) {
  const FamilyDefinition& family = definitionOf(options.family);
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
                              .version = version(),
                              .settleBorderline = options.settleBorderline};
  if (family.takes("ties")) settings.ties = outcome.ties;
  resolveTau(options, outcome, penalizedColumns, settings);
  resolveNoise(options, settings);
  resolveSlab(options, penalizedColumns, settings);
  if (penalizedColumns > 0 && !options.unpenalized.empty())
    settings.protectUnpenalized = options.protectUnpenalized;
  if (options.imputations) settings.chains = options.imputations->values.columns;
  if (options.loo && options.x.rows > mostLeftOut) {
    refuse("loo", phrase("left out with more than {} rows, where folds are as precise", mostLeftOut),
           show(options.x.rows, 9) + " rows", "too-large");
  }
  if (options.unpenalizedScale) requireWithin("unpenalizedScale", *options.unpenalizedScale, 1e-6, 1e12);
  requireWithin("groupCorrelation", options.groupCorrelation, 0.1, 1);
  if (!options.groups && !family.traits.predictorPerClass)
    settings.groupCorrelation = options.groupCorrelation;
  requireProbability("level", options.level);
  requireWithin("chains", options.chains, 1, 64);
  requireWithin("targetEss", options.targetEss, 10, 1e5);
  if (options.maxIterations) requireWithin("maxIterations", *options.maxIterations, 20, 1e9);
  return settings;
}

double expectedSignalsOf(const RegressionSettings& settings, int penalizedColumns) {
  return settings.expectedSignals.value_or(std::min(10.0, penalizedColumns / 2.0));
}

int drawCapacity(const RegressionSettings& settings, int columns) {
  // R-hat is below 1.01 only once each chain has about 100 effective draws, whatever the target. With very
  // many columns the draws are most of the memory, and fewer are kept to spare.
  return 2 *
         static_cast<int>(std::max(settings.targetEss / settings.chains, 100.0) * (columns > 20000 ? 3 : 5));
}

void requireRoom(const RegressionSettings& settings, const Outcome& outcome, const Matrix& x) {
  const FamilyDefinition& family = definitionOf(outcome.family);
  const int rows = outcome.rows();
  const int columns = x.columns;
  // The data, twice over while they are prepared; then, in each chain, its copies and those of a block step.
  const bool weighted = family.traits.gaussianGiven != GaussianGiven::nothing || !outcome.groupings.empty();
  const double chainRows = weighted ? rows : std::min(rows, columns + 1);
  const double ofData = x.columnStarts ? 60.0 * static_cast<double>(x.values.size()) / columns
                                       : 24.0 * rows + chainRows * (settings.chains * 12 + 16);
  double effects = 0;
  for (const RandomEffects& grouping : outcome.groupings) effects += grouping.clusters.count();
  const double ofDraws =
      (settings.keepDraws ? 16.0 : 8.0) * settings.chains * drawCapacity(settings, columns);
  const double bytes =
      ofData * columns + ofDraws * (1.0 * columns * family.predictors(outcome.classes) + effects);
  if (bytes <= mostBytes) return;
  throw Error("too-large",
              phrase("A fit of {} rows and {} columns with these settings needs about {} GB of memory, and "
                     "the limit is {} GB. Use fewer columns, rows or `chains`, or a lower `targetEss`.",
                     rows, columns, show(bytes / 1e9, 2), mostBytes / 1e9));
}

}  // namespace farrier
