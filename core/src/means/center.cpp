#include "means/center.hpp"

#include <algorithm>

#include "means/hyperposterior.hpp"
#include "means/tau_rules.hpp"
#include "numerics/maximise.hpp"
#include "support/checks.hpp"

namespace farrier::means {
namespace {

/// A spike can settle on any cluster of rows, so the search starts from several quantiles.
std::vector<double> candidateCenters(const Observations& data) {
  std::vector<double> sorted(data.averages().begin(), data.averages().end());
  std::ranges::sort(sorted);
  std::vector<double> candidates;
  for (const double share : {0.0, 0.1, 0.25, 0.4, 0.5, 0.6, 0.75, 0.9, 1.0}) {
    candidates.push_back(sorted[std::lround(share * (data.size() - 1))]);
  }
  candidates.erase(std::unique(candidates.begin(), candidates.end()), candidates.end());
  return candidates;
}

/// Without standard errors or replicates, a centre exactly on a row can make the posterior improper.
/// So ties are judged as they stand, and the search then starts from beside the rows.
void avoidRows(const Observations& data, const Prior& prior, std::vector<double>& candidates) {
  for (const double candidate : candidates) {
    if (2 * std::ranges::count(data.averages(), candidate) >= data.size())
      MarginalModel(data, prior, candidate).requireFittable();
  }
  const double nudge = (candidates[candidates.size() / 2] - candidates[candidates.size() / 2 - 1]) /
                       std::numbers::pi / data.size();
  for (double& candidate : candidates) candidate += nudge;
}

bool dependsOnCenter(const MeansSettings& settings) {
  const TauRule* rule = std::get_if<TauRule>(&settings.tau);
  return rule != nullptr && (*rule == TauRule::mmle || *rule == TauRule::cv || *rule == TauRule::threshold);
}

}  // namespace

MarginalModel centeredModel(const Observations& data, const MeansSettings& settings) {
  if (const double* given = std::get_if<double>(&settings.center)) {
    requireWithin("center", *given, -1e100, 1e100);
    MarginalModel model(data, settings.prior, *given);
    model.requireFittable();
    return model;
  }
  std::vector<double> candidates = candidateCenters(data);
  if (!data.directSigma()) avoidRows(data, settings.prior, candidates);
  MarginalModel model(data, settings.prior, candidates[candidates.size() / 2]);
  model.requireFittable();
  const auto logEvidence = [&](double center) {
    model.moveCenter(center);
    const Axis tau = dependsOnCenter(settings) ? halfCauchyAxis(model, 1) : chooseTau(model, settings).axis;
    return Hyperposterior(model, tau).logEvidence();
  };
  model.moveCenter(maximise(logEvidence, candidates));
  return model;
}

}  // namespace farrier::means
