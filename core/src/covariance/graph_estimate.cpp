#include "covariance/estimate.hpp"
#include "covariance/graph_fit.hpp"
#include "support/checks.hpp"

namespace farrier {
namespace {

constexpr double fallbackRidge = 0.1;

/// Joins two columns if each chose the other or, with `either`, if one did.
Neighborhoods joinNeighborhoods(Parts parts, bool either) {
  const auto chose = [&](int j, int k) { return parts[j].regression->coefficients[k] != 0; };
  Neighborhoods graph(parts.size());
  for (int j = 0; j < parts.size(); ++j) {
    for (int k = 0; k < parts.size(); ++k) {
      if (either ? chose(j, k) || chose(k, j) : chose(j, k) && chose(k, j)) graph[j].push_back(k);
    }
  }
  return graph;
}

}  // namespace

Estimate graphEstimate(const CovarianceData& data, const CovariancePlan& plan, Parts parts) {
  const CovarianceSettings& settings = plan.settings;
  const Neighborhoods graph = joinNeighborhoods(parts, settings.method == CovarianceMethod::lassoOr);
  double ridge = settings.ridge.value_or(0);
  const Maximizer maximize = [&](const Matrix& covariance) {
    return settings.method == CovarianceMethod::sample ? fitToCompleteGraph(covariance, ridge)
                                                       : fitToGraph(covariance, graph, ridge);
  };
  std::optional<Estimate> estimate = estimateThrough(maximize, data, plan);
  // Where the likelihood has no maximum, EM creeps toward a singular estimate without end.
  const bool addsRidge = !settings.ridge && !(estimate && estimate->settled);
  if (addsRidge) {
    ridge = fallbackRidge;
    estimate = estimateThrough(maximize, data, plan);
  }
  if (!estimate) refuse("ridge", "large enough to give these rows a positive definite estimate", show(ridge));
  estimate->ridge = ridge;
  if (addsRidge) {
    estimate->warnings.push_back(
        {"ridge-added", phrase("These rows give no positive definite maximum-likelihood estimate, so a tenth "
                               "of each variance was added to it. Set `ridge` to choose the amount.")});
  }
  return std::move(*estimate);
}

}  // namespace farrier
