#include "covariance/estimate.hpp"
#include "covariance/work.hpp"
#include "diagnostics/diagnostician.hpp"
#include "numerics/scalar.hpp"
#include "numerics/vectors.hpp"

namespace farrier {
namespace {

/// Each chain has already been judged alone, so this is only to notice chains that settled apart. A hundred
/// R-hats from short chains would often pass 1.01 by chance.
constexpr double largestAgreeingRhat = 1.1;

/// Each column's regression, with the draws of all chains. Draw s of one goes with draw s of the others.
std::vector<CovariancePart> pooledRegressions(Parts chains) {
  constexpr int perChain = factorDrawCount / gapChains;
  const std::size_t columns = chains[0].chain->mean.size();
  std::vector<CovariancePart> parts;
  for (std::size_t j = 0; j < columns; ++j) {
    ColumnRegression pooled{.coefficients = std::vector<double>(columns), .residualVariance = 0};
    for (const CovariancePart& part : chains) {
      addScaled(part.chain->regressions[j].coefficients, 1.0 / gapChains, pooled.coefficients);
      pooled.residualVariance += part.chain->regressions[j].residualVariance / gapChains;
    }
    for (std::size_t entry = 0; entry <= j; ++entry) {
      for (const CovariancePart& part : chains) {
        const auto draws = std::span(part.chain->regressions[j].draws).subspan(entry * perChain, perChain);
        pooled.draws.insert(pooled.draws.end(), draws.begin(), draws.end());
      }
    }
    parts.push_back({.regression = std::move(pooled)});
  }
  return parts;
}

GapMoments pooledGaps(Parts chains) {
  const std::size_t count = chains[0].chain->gaps.mean.size();
  GapMoments pooled{std::vector<double>(count), std::vector<double>(count)};
  for (const CovariancePart& part : chains) addScaled(part.chain->gaps.mean, 1.0 / gapChains, pooled.mean);
  for (const CovariancePart& part : chains) {
    const GapMoments& own = part.chain->gaps;
    for (std::size_t k = 0; k < count; ++k) {
      pooled.variance[k] += (own.variance[k] + square(own.mean[k] - pooled.mean[k])) / gapChains;
    }
  }
  return pooled;
}

bool haveConverged(Parts chains, double targetEss) {
  const Diagnostician diagnostician(gapChains, watchedDrawCount);
  for (std::size_t start = 0; start < chains[0].chain->watched.size(); start += watchedDrawCount) {
    std::vector<float> draws;
    for (const CovariancePart& part : chains) {
      const auto own = std::span(part.chain->watched).subspan(start, watchedDrawCount);
      draws.insert(draws.end(), own.begin(), own.end());
    }
    if (!(diagnostician.screen(draws).rhat < largestAgreeingRhat)) return false;
  }
  double ess = 0;
  for (const CovariancePart& part : chains) ess += part.chain->ess;
  return ess >= targetEss;
}

}  // namespace

Estimate chainEstimate(const CovarianceData& data, const CovariancePlan& plan, Parts chains) {
  Estimate estimate = choleskyEstimate(data, plan, pooledRegressions(chains));
  for (const CovariancePart& part : chains)
    addScaled(part.chain->mean, 1.0 / gapChains, estimate.normal.mean);
  estimate.gaps = pooledGaps(chains);
  if (!haveConverged(chains, *plan.settings.targetEss)) {
    estimate.warnings.push_back(
        {"not-converged",
         "The sampler did not converge, as happens when much is missing or one column "
         "is computed from others. Compare the estimate with one from another seed."});
  }
  return estimate;
}

}  // namespace farrier
