#include "means/warnings.hpp"

#include "support/checks.hpp"

namespace farrier::means {
namespace {

std::optional<Warning> doubtAboutNoise(const MeansFit& fit, const MarginalModel& model) {
  if (model.data().directSigma()) return std::nullopt;
  // If most means are at the centre, the median distance from it is 0.6745 sigma.
  const double robust = model.typicalDistance() / 0.6745;
  // Signals inflate that estimate, so a prior with a spike to hold the nulls is allowed to fall further below
  // it.
  const ProfiledMixing prior(model.prior().mixing());
  const bool hasSpike = prior.hasAtomAtZero() || prior.spikePower < 0.6 || prior.bulkFloor < -2;
  if (fit.sigma.median < (hasSpike ? 0.7 : 0.85) * robust) {
    return Warning{"sigma-collapsed",
                   phrase("The noise level was estimated at {}, though the middle of the data suggests {}. "
                          "This prior may be taking noise for signal, and shrinking too little. Give the "
                          "standard error as `se`, or use replicates.",
                          show(fit.sigma.median, 2), show(robust, 2))};
  }
  if (fit.sigma.sd > 0.25 * fit.sigma.mean) {
    return Warning{"sigma-uncertain",
                   phrase("These data say little about the noise level, which may be anywhere from {} to {}. "
                          "Give the standard error as `se`, or use replicates.",
                          show(fit.sigma.lower, 2), show(fit.sigma.upper, 2))};
  }
  return std::nullopt;
}

std::optional<Warning> doubtAboutBound(const MeansFit& fit) {
  if (!fit.tauBounds || !fit.tauBounds->reached) return std::nullopt;
  const bool low = fit.tau.median == fit.tauBounds->lower;
  return Warning{"tau-at-bound", phrase("The estimate of τ is at its {} {}: the data show little or no {}. "
                                        "Use `tau` \"bayes\" to allow for the uncertainty in τ.",
                                        low ? "lower bound, 1/n =" : "upper bound,", show(fit.tau.median, 3),
                                        low ? "signal" : "noise")};
}

/// These rules take tau for the share of signals, which is true only under a heavy tail.
std::optional<Warning> doubtAboutRule(const MeansFit& fit, const MarginalModel& model) {
  const TauRule* rule = std::get_if<TauRule>(&fit.settings.tau);
  if (rule == nullptr) return std::nullopt;
  const bool readsShare =
      *rule == TauRule::threshold || *rule == TauRule::known || *rule == TauRule::knownLog;
  if (!readsShare || ProfiledMixing(model.prior().mixing()).tailPower < 100) return std::nullopt;
  return Warning{"rule-unsuited-to-prior",
                 phrase("This rule sets τ to about the share of signals, which under the {} prior shrinks "
                        "the signals away too. Use `tau` \"bayes\" or \"mmle\".",
                        fit.settings.prior.name)};
}

}  // namespace

std::vector<Warning> doubtsAbout(const MeansFit& fit, const MarginalModel& model) {
  std::vector<Warning> warnings;
  for (const auto& doubt : {doubtAboutNoise(fit, model), doubtAboutBound(fit), doubtAboutRule(fit, model)}) {
    if (doubt) warnings.push_back(*doubt);
  }
  return warnings;
}

}  // namespace farrier::means
