#include "means/axes.hpp"

#include "means/checks.hpp"

namespace farrier::means {
namespace {

/// The density of log tau, when tau / scale is half-Cauchy.
double logHalfCauchy(double logTau, double logScale) {
  return std::numbers::ln2 - logPi + (logTau - logScale) - softplus(2 * (logTau - logScale));
}

double logLogisticDensity(double x) { return -softplus(x) - softplus(-x); }

double identity(double x) { return x; }

auto everywhere(Interval range) {
  return [range](const Hyperparameters&) { return range; };
}

}  // namespace

Axis Axis::fixedAt(double value) {
  return {.value = [value](double) { return value; }};
}

Axis sparsityAxis(const MarginalModel& model) {
  if (model.prior().learnt() == nullptr) return Axis::fixedAt(0);
  return {logistic, logLogisticDensity, everywhere({-std::log(model.data().size()), 1}), {-34, 30}};
}

double highestLikelyLogTau(const MarginalModel& model) {
  const Observations& data = model.data();
  double farthest = 0;
  for (int i = 0; i < data.size(); ++i)
    farthest = std::max(farthest, std::abs(data.averages()[i] - model.center()));
  const double sigma = data.directSigma().value_or(model.typicalDistance());
  // A narrow spike can stand in for the whole prior, at a tau that is larger by its narrowness.
  const double narrowness = -ProfiledMixing(model.prior().mixing()).bulkFloor / 2;
  return std::log(std::max(farthest / sigma, 1.0)) + 1 + std::min(narrowness, 14.0);
}

Axis halfCauchyAxis(const MarginalModel& model, double scale) {
  const double logScale = std::log(scale);
  const Interval search{std::min(logScale, -std::log(model.data().size()) / 2), highestLikelyLogTau(model)};
  return {identity,
          [logScale](double logTau) { return logHalfCauchy(logTau, logScale); },
          everywhere(search),
          {std::log(smallestTau), std::log(largestTau)}};
}

Axis truncatedAxis(const MarginalModel& model, double scale) {
  const double n = model.data().size();
  if (n == 1) return Axis::fixedAt(0);
  const double width = std::log(n);
  // atan(1 / scale) - atan(1 / (n scale)), written so that it does not cancel.
  const double logMass =
      std::log(2 / std::numbers::pi * std::atan((n - 1) * scale / (n * square(scale) + 1)));
  const auto logTau = [width](double x) { return -width * logistic(-x); };
  const auto logPrior = [=](double x) {
    return logHalfCauchy(logTau(x), std::log(scale)) - logMass + std::log(width) + logLogisticDensity(x);
  };
  return {logTau, logPrior, everywhere({-3, 3}), {-70, 70}};
}

Axis sigmaAxis(const MarginalModel& model) {
  const Observations& data = model.data();
  if (data.knownSigma()) return Axis::fixedAt(std::log(*data.knownSigma()));
  const double logTypical = std::log(model.typicalDistance());
  const std::optional<double> within = data.directSigma();
  // The typical row is either noise, or a signal at the prior's scale sigma * tau.
  const auto search = [=](const Hyperparameters& outer) {
    if (within) return Interval{std::log(*within), std::max(std::log(*within), logTypical)};
    return Interval{logTypical - std::max(outer.logTau, 0.0), logTypical + 1};
  };
  const double logSmallest = within ? std::log(*within) : logTypical;
  return {identity,
          [](double) { return 0.0; },
          search,
          {logSmallest - 80, std::log(model.farthestDistance()) + 40}};
}

}  // namespace farrier::means
