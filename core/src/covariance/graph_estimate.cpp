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

Estimate graphEstimate(const CovarianceData& data, const CovarianceSettings& settings, Parts parts) {
  const Matrix correlation = data.correlation();
  const Neighborhoods graph = joinNeighborhoods(parts, settings.method == CovarianceMethod::lassoOr);
  const auto fitWith = [&](double ridge) {
    return settings.method == CovarianceMethod::sample ? fitToCompleteGraph(correlation, ridge)
                                                       : fitToGraph(correlation, graph, ridge);
  };
  Estimate estimate{.ridge = settings.ridge.value_or(0)};
  std::optional<Matrix> precision = fitWith(*estimate.ridge);
  if (!precision && !settings.ridge) {
    estimate.ridge = fallbackRidge;
    precision = fitWith(fallbackRidge);
    estimate.warnings.push_back(
        {"ridge-added", phrase("These rows give no positive definite maximum-likelihood estimate, so a tenth "
                               "of each variance was "
                               "added to it. Set `ridge` to choose the amount.")});
  }
  if (!precision) {
    refuse("ridge", "large enough to give these rows a positive definite estimate", show(*estimate.ridge));
  }
  estimate.precision = std::move(*precision);
  return estimate;
}

}  // namespace farrier
