#include "genome/report.hpp"

#include <algorithm>

#include "diagnostics/pooled_draws.hpp"
#include "genome/verdict.hpp"
#include "numerics/scalar.hpp"
#include "numerics/slices.hpp"

namespace farrier::genome {
namespace {

SummaryCoefficients coefficientsOf(const Plan& plan, const std::vector<BlockSummary>& summaries) {
  const auto gathered = [&](Field field, double scale = 1) {
    std::vector<double> values;
    values.reserve(plan.variants());
    for (const BlockSummary& block : summaries) {
      for (const double value : columnOf(block.effects, field)) values.push_back(scale * value);
    }
    return values;
  };
  const double scale = 1 / std::sqrt(plan.setup.observations);
  SummaryCoefficients coefficients{.z = plan.z,
                                   .mean = gathered(mean, scale),
                                   .sd = gathered(sd, scale),
                                   .lower = gathered(lower, scale),
                                   .upper = gathered(upper, scale),
                                   .lfsr = gathered(lfsr),
                                   .probability = gathered(probability)};
  for (int j = 0; j < plan.variants(); ++j) coefficients.name.push_back(plan.nameOf(j));
  if (plan.setup.settings.goal == SummaryGoal::score) return coefficients;
  coefficients.median = gathered(median, scale);
  coefficients.mcse = gathered(mcse, scale);
  coefficients.rhat = gathered(rhat);
  coefficients.essBulk = gathered(essBulk);
  coefficients.essTail = gathered(essTail);
  return coefficients;
}

AlleleWeights weightsOf(const Plan& plan, const SummaryCoefficients& coefficients) {
  const auto perAllele = [&](std::vector<double> values) {
    for (int j = 0; j < plan.variants(); ++j) values[j] *= plan.weightPerCoefficient[j];
    return values;
  };
  return {perAllele(coefficients.mean), perAllele(coefficients.lower), perAllele(coefficients.upper)};
}

CorrelationFit correlationFitOf(const Plan& plan, const std::vector<Agreement>& agreements) {
  CorrelationFit fit{.exact = true};
  for (int block = 0; block < plan.blocks(); ++block) {
    const Agreement& agreement = agreements[block];
    const double share = 1.0 * plan.sizeOf(block) / plan.variants();
    fit.mismatch += share * agreement.mismatch;
    fit.shrinkage += share * agreement.shrinkage;
    fit.blockShrinkage.push_back(agreement.shrinkage);
    fit.blockTaper.push_back(agreement.taper > 0 ? agreement.taper : infinity);
    fit.blockNoise.push_back(agreement.noise);
    fit.exact &= agreement.isOwn;
    if (!agreement.isOwn) {
      fit.panelSize = agreement.panelSize.value_or(assumedPanelSize);
      fit.panelSizeIsAssumed |= !agreement.panelSize;
    }
    for (const Contradiction& one : agreement.contradicted) {
      fit.contradicted.push_back(plan.blockStarts[block] + one.variant);
      fit.expectedZ.push_back(one.expectedZ);
    }
  }
  return fit;
}

/// A variant that was left out could be the cause if it is near a member, and by itself explains the outcome
/// at least a twentieth as well.
std::vector<int> incompleteSets(const Plan& plan, const SummaryFit& fit) {
  constexpr int nearby = 50;
  const double allowance = 2 * std::log(20);
  std::vector<double> omitted = plan.omittedSquares;
  omitted.resize(plan.variants());
  for (const int j : fit.correlations.contradicted) omitted[j] = std::max(omitted[j], square(plan.z[j]));
  std::vector<int> incomplete;
  for (int k = 0; k < std::ssize(fit.credibleSets); ++k) {
    const std::vector<int>& members = fit.credibleSets[k].columns;
    const auto [first, last] = std::ranges::minmax(members);
    const double rival = *std::max_element(omitted.begin() + std::max(first - nearby, 0),
                                           omitted.begin() + std::min(last + nearby + 1, plan.variants()));
    if (rival > std::max(square(plan.z[members[0]]) - allowance, 16.0)) incomplete.push_back(k);
  }
  return incomplete;
}

}  // namespace

SummaryFit report(const Plan& plan, Findings findings) {
  SummaryFit fit{.coefficients = coefficientsOf(plan, findings.summaries),
                 .tau = scaleOf(findings.logTau),
                 .tail = findings.tail,
                 .heritability = findings.heritability,
                 .correlations = correlationFitOf(plan, findings.agreements),
                 .scoreError = findings.scoreError,
                 .converged = findings.converged,
                 .convergence = {.warmup = plan.setup.warmup,
                                 .iterations = findings.iterations,
                                 .draws = findings.draws},
                 .settings = plan.setup.settings};
  if (!plan.weightPerCoefficient.empty()) fit.weights = weightsOf(plan, fit.coefficients);
  for (int block = 0; block < plan.blocks(); ++block) {
    for (CredibleSet& set : findings.summaries[block].sets) {
      for (int& j : set.columns) set.names.push_back(plan.nameOf(j += plan.blockStarts[block]));
      fit.credibleSets.push_back(std::move(set));
    }
  }
  fit.incompleteSets = incompleteSets(plan, fit);
  judgeFit(plan, findings, fit);
  return fit;
}

}  // namespace farrier::genome
