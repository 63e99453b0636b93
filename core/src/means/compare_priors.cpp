#include "farrier/compare_priors.hpp"

#include <algorithm>

#include "jobs/runner.hpp"
#include "means/center.hpp"
#include "means/comparison_job.hpp"
#include "means/hyper_summary.hpp"
#include "means/sparsity_verdict.hpp"
#include "means/tau_rules.hpp"
#include "support/checks.hpp"

namespace farrier {

using namespace means;

namespace {

MeansSettings fullBayes(const Prior& prior, double tauScale, Center center) {
  return {.prior = prior, .tau = TauRule::bayes, .tauScale = tauScale, .center = center};
}

}  // namespace

ComparisonPlan planComparison(const ComparePriorsOptions& options) {
  const Observations data(options.y, options.se);
  ComparisonPlan plan{.settings = {{}, options.tauScale, data.noiseSource(), options.center, version()}};
  std::vector<Prior>& priors = plan.settings.priors;
  if (options.priors) {
    const auto count = static_cast<double>(options.priors->size());
    require(count >= 1 && count <= 100, "priors", "a list of 1 to 100", count);
    priors = *options.priors;
  } else {
    for (const std::string& name : priorNames()) priors.push_back({.name = name});
  }
  for (Prior& prior : priors) prior = OpenPrior(prior).resolved();
  MeansSettings horseshoe = fullBayes({}, options.tauScale, options.center);
  resolveTauRule(horseshoe, data);
  plan.center = centeredModel(data, horseshoe).center();
  plan.logBayesFactorOfOneEffect = data.logBayesFactorOfOne(plan.center);
  return plan;
}

WeighedPrior weighPrior(const ComparePriorsOptions& options, const ComparisonPlan& plan, int index) {
  const Observations data(options.y, options.se);
  const MeansSettings settings = fullBayes(plan.settings.priors.at(index), options.tauScale, plan.center);
  try {
    MarginalModel model = centeredModel(data, settings);
    const Hyperposterior posterior(model, chooseTau(model, settings).axis);
    const HyperSummary shared = summarize(model, posterior, MeansOptions().level);
    return {.evidence = PriorEvidence{
                .prior = settings.prior,
                .logEvidence = posterior.logEvidence(),
                .tau = shared.tau,
                .sigma = shared.sigma,
                .sparsity = shared.sparsity,
                .logBayesFactorOverNone = posterior.logEvidence() - data.logEvidenceOfNone(plan.center)}};
  } catch (const Error& error) {
    if (error.code() != "improper-posterior") throw;
    return {.exclusion = Warning{"prior-left-out", phrase("The {} prior is left out. {}", settings.prior.name,
                                                          error.message())}};
  }
}

PriorComparison rankPriors(const ComparisonPlan& plan, const std::vector<WeighedPrior>& weighed) {
  PriorComparison comparison{.center = plan.center,
                             .settings = plan.settings,
                             .logBayesFactorOfOneEffect = plan.logBayesFactorOfOneEffect};
  std::vector<PriorEvidence>& ranking = comparison.ranking;
  for (const auto& [evidence, exclusion] : weighed) {
    if (exclusion) comparison.warnings.push_back(*exclusion);
    if (!evidence) continue;
    const auto place =
        std::ranges::upper_bound(ranking, evidence->logEvidence, std::greater(), &PriorEvidence::logEvidence);
    ranking.insert(place, *evidence);
  }
  if (ranking.empty()) throw Error("improper-posterior", comparison.warnings.at(0).message);

  double total = 0;
  for (PriorEvidence& entry : ranking) {
    entry.logBayesFactor = entry.logEvidence - ranking[0].logEvidence;
    total += std::exp(entry.logBayesFactor);
  }
  for (PriorEvidence& entry : ranking) entry.probability = std::exp(entry.logBayesFactor) / total;

  judgeSparsity(comparison);
  const PriorEvidence* normal = evidenceOf(ranking, "normal");
  if (normal != nullptr && normal->sigma.sd > 0.25 * normal->sigma.mean) {
    comparison.warnings.push_back(
        {"sigma-uncertain",
         phrase("Without standard errors or replicates, effects that are all of like size cannot be "
                "told from noise. Give `se` to find out whether the data are dense.")});
  }
  return comparison;
}

PriorComparison comparePriors(const ComparePriorsOptions& options, const OnProgress& onProgress) {
  return runJob<ComparisonJob>(options, options.threads, onProgress);
}

}  // namespace farrier
