#include "genome/verdict.hpp"

#include <algorithm>

#include "numerics/scalar.hpp"
#include "support/wording.hpp"

namespace farrier::genome {
namespace {

/// The mismatch between the correlations and the study above which a fit is called doubtful.
constexpr double poorShrinkage = 0.3;
/// How often a sound z-score is set aside, at most, and log odds that chance does not reach.
constexpr double chanceOfContradiction = 1e-4;
constexpr double decisiveContradiction = 10;

std::string percentOf(double share) { return show(100 * share, 2) + "%"; }

void noteSlowest(Convergence& convergence, const std::string& name, double essBulk, double essTail,
                 double rhat) {
  if (std::isnan(rhat)) return;
  if (std::min(essBulk, essTail) < std::min(convergence.minEssBulk, convergence.minEssTail))
    convergence.slowest = name;
  convergence.minEssBulk = std::min(convergence.minEssBulk, essBulk);
  convergence.minEssTail = std::min(convergence.minEssTail, essTail);
  convergence.maxRhat = std::max(convergence.maxRhat, rhat);
}

Message verdictOf(const SummaryFit& fit) {
  const Convergence& convergence = fit.convergence;
  const std::string ess = show(std::floor(std::min(convergence.minEssBulk, convergence.minEssTail)), 9);
  if (!fit.scoreError) {
    if (fit.converged)
      return phrase(
          "The chains agree on every variant, on τ and on the heritability, with an ESS of at least {}.",
          ess);
    return phrase(
        "The chains had not converged after {} iterations: {} has an ESS of {}, and the largest R-hat is {}. "
        "Raise `maxIterations`.",
        convergence.iterations, convergence.slowest, ess, show(convergence.maxRhat, 4));
  }
  if (!fit.converged) {
    return phrase(
        "The weights were not yet precise after {} iterations: Monte Carlo error is {} of the score's "
        "variance, and the R-hat of τ is {}. Raise `maxIterations`.",
        convergence.iterations, percentOf(*fit.scoreError), show(fit.tau.rhat, 3));
  }
  return phrase(
      "The weights are precise enough for a score: Monte Carlo error is {} of its variance, and the chains "
      "roughly agree on τ. Single variants were not diagnosed, so their intervals and credible sets are "
      "rough. For those, fit one region with `goal` set to fine-mapping.",
      percentOf(*fit.scoreError));
}

Message setsSentence(const std::vector<CredibleSet>& sets) {
  if (sets.empty()) return "No signal could be placed in a credible set.";
  double members = 0;
  for (const CredibleSet& set : sets) members += static_cast<double>(set.columns.size());
  return phrase("{} could be placed in {}, of {} in all.", counted(1.0 * sets.size(), "signal"),
                Message(sets.size() == 1 ? "a credible set" : "credible sets"), counted(members, "variant"));
}

Message correlationsSentence(const CorrelationFit& fit) {
  const std::string blocks = counted(1.0 * fit.blockTaper.size(), "block");
  if (!fit.panelSize)
    return phrase("The correlations, in {}, fit as only the study's own would, so they were taken as exact.",
                  blocks);
  const bool isTapered = std::ranges::min(fit.blockTaper) < infinity;
  const Message fitted =
      phrase("The correlations, in {}, have a mismatch of {} with the study. They were shrunk by {}{}.",
             blocks, percentOf(fit.mismatch), percentOf(fit.shrinkage),
             Message(isTapered ? ", and more between distant variants" : ""));
  return phrase(
      fit.panelSizeIsAssumed
          ? "{} They were taken to come from a panel of {} people; if you know its size, give `panelSize`."
          : "{} The error of a panel of {} people was allowed for.",
      fitted, grouped(*fit.panelSize));
}

std::vector<Answer> sentencesOf(const Plan& plan, const SummaryFit& fit) {
  const SampledSummary& share = fit.heritability;
  return {
      {phrase("{} explain {} of the outcome's variance ({} interval: {} to {}).",
              counted(plan.variants() - 1.0 * fit.correlations.contradicted.size(), "variant"),
              percent(share.mean), percent(fit.settings.level), percent(share.lower), percent(share.upper))},
      {setsSentence(fit.credibleSets)},
      {correlationsSentence(fit.correlations)}};
}

void warnOfCorrelations(const Plan& plan, const Findings& findings, SummaryFit& fit) {
  const double estimate = fit.correlations.mismatch;
  double strongest = 0;
  for (const Agreement& agreement : findings.agreements) {
    for (const Contradiction& one : agreement.contradicted) strongest = std::max(strongest, one.logOdds);
  }
  if (estimate > poorShrinkage) {
    fit.warnings.push_back(
        {"poor-correlations",
         phrase("The correlations fit the z-scores poorly, with a mismatch of {}. The heritability may be "
                "too high, and credible sets may be false. Use a larger panel, of the study's own ancestry, "
                "and check that both count the same alleles.",
                percentOf(estimate))});
  }
  if (const auto given = fit.settings.shrinkage; given && estimate > 0.01 && *given < estimate / 2) {
    fit.warnings.push_back(
        {"too-little-shrinkage",
         phrase("The z-scores call for shrinking the correlations by {}, and `shrinkage` is {}, so "
                "effects may be made up to explain the mismatch. Leave it out.",
                percentOf(estimate), *given)});
  }
  const std::vector<int>& contradicted = fit.correlations.contradicted;
  const double byChance = chanceOfContradiction * plan.variants();
  const auto count = static_cast<double>(contradicted.size());
  if (count > 1 + byChance + 4 * std::sqrt(byChance) ||
      strongest > decisiveContradiction + std::log(plan.variants())) {
    fit.warnings.push_back(
        {"contradicted-z-scores",
         phrase("{} of the z-scores, such as that of {}, contradict their neighbours', and were set "
                "aside. The usual cause is that the effect is of the other allele. Errors of that "
                "kind among weak or isolated variants cannot be seen.",
                show(count, 9), plan.nameOf(contradicted[0]))});
  }
}

void warnOfEffects(const Plan& plan, SummaryFit& fit) {
  if (!fit.incompleteSets.empty() && fit.settings.goal == SummaryGoal::fineMapping) {
    fit.warnings.push_back(
        {"incomplete-sets",
         phrase("The cause may be missing from {} of the credible sets, such as that of {}: a variant nearby "
                "that was set aside is about as strongly associated.",
                1.0 * fit.incompleteSets.size(), fit.credibleSets[fit.incompleteSets[0]].names[0])});
  }
  if (fit.heritability.lower > 1) {
    fit.warnings.push_back(
        {"impossible-heritability",
         phrase("The variants seem to explain {} times the outcome's variance. Check `n`, and that "
                "no block is strongly correlated with another.",
                show(fit.heritability.mean, 3))});
  }
  for (int block = 0; block < plan.blocks(); ++block) {
    double largestZ = 0;
    double largest = 0;
    int variant = 0;
    for (int j = plan.blockStarts[block]; j < plan.blockStarts[block + 1]; ++j) {
      largestZ = std::max(largestZ, std::abs(plan.z[j]));
      const double effect = std::abs(fit.coefficients.mean[j]) * std::sqrt(plan.n[j]);
      if (effect > largest) variant = j;
      largest = std::max(largest, effect);
    }
    if (largest < 3 * largestZ + 5) continue;
    fit.warnings.push_back(
        {"runaway-effects",
         phrase("The effect of {} is {} standard errors, where no z-score near it exceeds {}. Large "
                "effects that cancel usually come from wrong correlations. Set a higher `shrinkage`.",
                plan.nameOf(variant), show(largest, 3), show(largestZ, 3))});
    return;
  }
}

}  // namespace

void judgeFit(const Plan& plan, const Findings& findings, SummaryFit& fit) {
  Convergence& convergence = fit.convergence;
  convergence.minEssBulk = convergence.minEssTail = infinity;
  noteSlowest(convergence, "tau", fit.tau.essBulk, fit.tau.essTail, fit.tau.rhat);
  noteSlowest(convergence, "heritability", fit.heritability.essBulk, fit.heritability.essTail,
              fit.heritability.rhat);
  if (const SummaryCoefficients& of = fit.coefficients; of.essBulk && of.essTail && of.rhat) {
    for (int j = 0; j < plan.variants(); ++j)
      noteSlowest(convergence, of.name[j], (*of.essBulk)[j], (*of.essTail)[j], (*of.rhat)[j]);
  }
  convergence.verdict = verdictOf(fit);
  if (fit.converged) {
    convergence.diagnosis = convergence.verdict;
  } else {
    convergence.doubts = {"not-converged"};
    fit.warnings.push_back({"not-converged", convergence.verdict});
  }
  fit.summary = sentencesOf(plan, fit);
  warnOfCorrelations(plan, findings, fit);
  warnOfEffects(plan, fit);
}

}  // namespace farrier::genome
