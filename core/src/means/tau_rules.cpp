#include "means/tau_rules.hpp"

#include <initializer_list>

#include "jobs/watch.hpp"
#include "means/checks.hpp"
#include "means/hyperposterior.hpp"
#include "numerics/maximise.hpp"
#include "support/checks.hpp"

namespace farrier::means {
namespace {

std::string quoted(TauRule rule) { return '"' + std::string(namesOf(rule)[static_cast<int>(rule)]) + '"'; }

/// Whether the option serves the chosen rule. If it does not, it must not have been given.
bool serves(const MeansSettings& settings, const char* option, const std::optional<double>& given,
            std::initializer_list<TauRule> rules) {
  std::string names;
  for (const TauRule rule : rules) {
    if (settings.tau == decltype(settings.tau){rule}) return true;
    names += (names.empty() ? "" : " or ") + quoted(rule);
  }
  if (given) refuse(option, phrase("left out unless `tau` is {}", names), show(*given));
  return false;
}

TauChoice pluggedIn(double tau) { return {Axis::fixedAt(std::log(tau)), tau}; }

/// The tau of highest `merit(log tau)`, no lower than 1 / n.
TauChoice bestTau(const MarginalModel& model, const std::function<double(double)>& merit) {
  const double lower = 1.0 / model.data().size();
  const double upper = std::max(std::exp(highestLikelyLogTau(model) + 2), 1e3);
  const int steps = static_cast<int>(std::ceil(std::log(upper / lower)));
  std::vector<double> candidates;
  for (int i = 0; i <= steps; ++i)
    candidates.push_back(std::lerp(std::log(lower), std::log(upper), 1.0 * i / steps));
  const double best = maximise(merit, candidates);
  const bool onLower = best == candidates.front();
  const bool onUpper = best == candidates.back();
  TauChoice choice = pluggedIn(onLower ? lower : onUpper ? upper : std::exp(best));
  choice.bounds = {lower, upper, onLower || onUpper};
  return choice;
}

/// The squared error, in standard errors, of predicting each replicate by the posterior mean given the
/// others.
double heldOutError(MarginalModel& model, double sparsity, double logTau) {
  const Observations& data = model.data();
  MarginalTable& table = model.table(sparsity);
  const double k = data.replicates();
  double error = 0;
  for (int i = 0; i < data.size(); ++i) {
    checkpointAt(i);
    const double noise = *data.directSigma() * data.relativeNoise(i) * std::sqrt(k / (k - 1));
    const double shift = 2 * logTau + std::log(k - 1) - data.offset(i);
    for (int j = 0; j < data.replicates(); ++j) {
      const double heldOut = (data.replicated()(i, j) - model.center()) / noise;
      const double z = (k * (data.averages()[i] - model.center()) / noise - heldOut) / (k - 1);
      // Tweedie's formula: the mean is z plus the slope of the log marginal.
      const double h = 1e-3 * std::max(1.0, std::abs(z) / 30);
      const double rise =
          table.logMarginal(std::abs(z + h), shift) - table.logMarginal(std::abs(z - h), shift);
      error += square(heldOut - z - rise / (2 * h));
    }
  }
  return error;
}

TauChoice crossValidated(MarginalModel& model) {
  // The folds choose tau alone, so a learnt parameter is held at its median under full Bayes.
  const double sparsity = model.prior().learnt() == nullptr ? 0
                                                            : Hyperposterior(model, halfCauchyAxis(model, 1))
                                                                  .marginal(Hyperposterior::sparsity)
                                                                  .quantileAtScore(0);
  return bestTau(model, [&](double logTau) { return -heldOutError(model, sparsity, logTau); });
}

TauChoice thresholded(const MarginalModel& model, double c1, double c2) {
  const Observations& data = model.data();
  const double n = data.size();
  const double threshold = *data.directSigma() * std::sqrt(c1 * std::log(n));
  double beyond = 0;
  for (int i = 0; i < data.size(); ++i) {
    beyond += std::abs(data.averages()[i] - model.center()) >= threshold * data.relativeNoise(i) ? 1 : 0;
  }
  TauChoice choice = pluggedIn(std::max(beyond / c2, 1.0) / n);
  choice.bounds = {1 / n, 1, beyond <= c2};
  return choice;
}

}  // namespace

void resolveTauRule(MeansSettings& settings, const Observations& data) {
  using enum TauRule;
  if (const double* fixed = std::get_if<double>(&settings.tau)) requireTau(*fixed);
  if (serves(settings, "tauScale", settings.tauScale, {bayes, truncated})) {
    settings.tauScale = settings.tauScale.value_or(1);
    requirePositive("tauScale", *settings.tauScale);
    requireWithin("tauScale", *settings.tauScale, 1e-15, 1e15);
  }
  if (serves(settings, "expectedSignals", settings.expectedSignals, {known, knownLog})) {
    const std::string rule = "at least 1e-6 and less than the number of means, " + show(data.size());
    if (!settings.expectedSignals) {
      refuse("expectedSignals", phrase("given when `tau` is {}", quoted(std::get<TauRule>(settings.tau))),
             "nothing");
    }
    const double signals = *settings.expectedSignals;
    require(signals >= 1e-6 && signals < data.size(), "expectedSignals", rule, signals);
  }
  serves(settings, "c2", settings.c2, {threshold});
  if (serves(settings, "c1", settings.c1, {threshold})) {
    settings.c1 = settings.c1.value_or(2.1);
    settings.c2 = settings.c2.value_or(1.1);
    requireWithin("c1", *settings.c1, 2, 1e6);
    requireWithin("c2", *settings.c2, 1, 1e6);
    if (!data.directSigma())
      refuse("se", phrase("given when `tau` is \"threshold\" and `y` has no replicates"), "nothing");
  }
  if (settings.tau == decltype(settings.tau){cv} && data.replicates() < 2) {
    refuse("y", phrase("rows of at least 2 replicates when `tau` is \"cv\""), "one value per mean");
  }
}

TauChoice chooseTau(MarginalModel& model, const MeansSettings& settings) {
  if (const double* fixed = std::get_if<double>(&settings.tau)) return pluggedIn(*fixed);
  const double share = settings.expectedSignals.value_or(0) / model.data().size();
  switch (std::get<TauRule>(settings.tau)) {
    case TauRule::truncated:
      return {truncatedAxis(model, *settings.tauScale)};
    case TauRule::mmle:
      return bestTau(
          model, [&](double logTau) { return Hyperposterior(model, Axis::fixedAt(logTau)).logEvidence(); });
    case TauRule::cv:
      return crossValidated(model);
    case TauRule::threshold:
      return thresholded(model, *settings.c1, *settings.c2);
    case TauRule::known:
      return pluggedIn(share);
    case TauRule::knownLog:
      return pluggedIn(share * std::sqrt(-std::log(share)));
    case TauRule::bayes:
      break;
  }
  return {halfCauchyAxis(model, *settings.tauScale)};
}

}  // namespace farrier::means
