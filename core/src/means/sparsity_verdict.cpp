#include "means/sparsity_verdict.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <tuple>

#include "support/phrase.hpp"

// On pure noise every prior puts tau near 0, and the normal prior beats the horseshoe only because a wider
// range of its tau is as good as 0. So a prior has won nothing until it also beats having no effects at all.

namespace farrier::means {
namespace {

/// Jeffreys' "strong" evidence: a Bayes factor of 10.
constexpr double decisive = std::numbers::ln10;

double lead(const PriorEvidence& first, const PriorEvidence& second) {
  return first.logEvidence - second.logEvidence;
}

std::string factor(double logFactor) {
  return logFactor > std::log(1e6) ? "more than a million" : show(std::round(std::exp(logFactor)));
}

/// A prior with no spike at 0 that does better than the horseshoe. Student's t has the tails to pass for a
/// sparse prior when the signals are very few, so it must win clearly.
const PriorEvidence* denseRival(const std::vector<PriorEvidence>& ranking, const PriorEvidence& horseshoe) {
  const auto found = std::ranges::find_if(ranking, [&](const PriorEvidence& entry) {
    return (entry.prior.name == "laplace" && lead(entry, horseshoe) > 0) ||
           (entry.prior.name == "student-t" && lead(entry, horseshoe) > decisive);
  });
  return found == ranking.end() ? nullptr : &*found;
}

std::pair<SparsityVerdict, std::string> verdictOf(const std::vector<PriorEvidence>& ranking,
                                                  const PriorEvidence& horseshoe,
                                                  const PriorEvidence& normal) {
  using enum SparsityVerdict;
  const double margin = lead(horseshoe, normal);
  if (margin > decisive && horseshoe.logBayesFactorOverNone > decisive) {
    const std::string favour = "favour the horseshoe over a normal prior by a factor of " + factor(margin);
    const PriorEvidence* rival = denseRival(ranking, horseshoe);
    if (rival == nullptr) return {sparse, "These data look sparse: they " + favour + ". "};
    return {unclear, "These data " + favour + ", but " + rival->prior.name +
                         " does better, so the effects may be of many sizes and not few. "};
  }
  if (margin < -decisive && normal.logBayesFactorOverNone > decisive) {
    return {dense,
            std::string(lead(ranking[0], normal) > decisive ? "The" : "These data are not sparse, and the") +
                " horseshoe is the wrong choice: a normal prior is favoured over it by a factor of " +
                factor(-margin) + ". "};
  }
  if (std::abs(margin) > decisive) {
    return {unclear,
            "Neither the horseshoe nor a normal prior is favoured over no effects by a factor of 10. "};
  }
  return {unclear,
          "These data do not tell a sparse prior from a normal one: neither is favoured by a factor of 10. "};
}

std::string describeBest(const std::vector<PriorEvidence>& ranking, const PriorEvidence* horseshoe) {
  const std::string best = "The best-supported prior is " + ranking[0].prior.name;
  if (horseshoe == nullptr || horseshoe == ranking.data()) return best + ".";
  if (-horseshoe->logBayesFactor < decisive) return best + ", but the horseshoe is not far behind.";
  return best + ", which beats the horseshoe by a factor of " + factor(-horseshoe->logBayesFactor) + ".";
}

// Every prior spreads its evidence over many values of tau, so among thousands of rows none may gain from a
// single effect of six standard errors. That is still no ground for saying that there is no sign of one.
std::string describeLittle(double best, double single) {
  if (single > decisive) {
    return "These data show one effect, or very few: a single effect is favoured over noise alone by a "
           "factor of " +
           factor(single) + ". That is too little to choose between the priors.";
  }
  return std::max(best, single) < 0
             ? "These data show no sign of any effects: noise alone explains them better than any prior does."
             : "These data show no clear sign of any effects: no prior is favoured over noise alone by a "
               "factor of 10.";
}

}  // namespace

const PriorEvidence* evidenceOf(const std::vector<PriorEvidence>& ranking, std::string_view name) {
  const auto found =
      std::ranges::find_if(ranking, [&](const PriorEvidence& entry) { return entry.prior.name == name; });
  return found == ranking.end() ? nullptr : &*found;
}

void judgeSparsity(PriorComparison& comparison) {
  const std::vector<PriorEvidence>& ranking = comparison.ranking;
  const PriorEvidence* horseshoe = evidenceOf(ranking, "horseshoe");
  const PriorEvidence* normal = evidenceOf(ranking, "normal");
  std::string reason;
  if (horseshoe != nullptr && normal != nullptr) {
    std::tie(comparison.verdict, reason) = verdictOf(ranking, *horseshoe, *normal);
  }
  const double best = ranking[0].logBayesFactorOverNone;
  const double single = comparison.logBayesFactorOfOneEffect;
  comparison.anyEffects = std::max(best, single) > decisive;
  comparison.summary =
      best > decisive ? reason + describeBest(ranking, horseshoe) : describeLittle(best, single);
}

}  // namespace farrier::means
