#include "families/calibration.hpp"

#include "families/small_fit.hpp"
#include "numerics/moments.hpp"
#include "numerics/slices.hpp"

namespace farrier {
namespace {

/// From each row's own residual, so that it holds however the outcome is dispersed.
double sandwichError(const SmallFit& fit, const Outcome& outcome, Values predictor) {
  const std::vector<double> residual = fit.residual();
  double error = 0;
  for (int i = 0; i < outcome.rows(); ++i) {
    if (outcome.weight(i) == 0) continue;
    error = std::hypot(error, residual[i] * (fit.covariance(0, 0) * predictor[i] + fit.covariance(0, 1)) /
                                  std::sqrt(outcome.weight(i)));
  }
  return error;
}

}  // namespace

std::optional<Score> calibrationSlope(const HeldOut& heldOut, Family judge, double (*link)(double)) {
  if (heldOut.rankNothing) return std::nullopt;
  const Outcome& outcome = heldOut.outcome;
  const FamilyDefinition& family = definitionOf(judge);
  const bool ofClasses = family.traits.hasClasses;
  std::vector<double> predictor;
  for (const double value : ofClasses ? Values(heldOut.probabilities->values) : heldOut.mean)
    predictor.push_back(link(value));
  SmallFit fit(family);
  fit.likelihood = family.likelihood(outcome);
  fit.eta.resize(predictor.size());
  const std::vector<double> ones(outcome.rows(), 1);
  if (!ofClasses) {
    const double intercept = family.nullFit(outcome).intercepts[0];
    for (int i = 0; i < outcome.rows(); ++i) {
      predictor[i] -= outcome.offsetAt(i);
      fit.eta[i] = intercept + outcome.offsetAt(i);
    }
    const double centre = average(predictor);
    for (double& value : predictor) value -= centre;
  }
  fit.directions = {{predictor}};
  if (!family.traits.coupled) fit.directions.push_back({ones});
  if (!fit.maximise()) return std::nullopt;
  const Score slope{fit.coefficients[0], family.traits.coupled ? std::sqrt(fit.covariance(0, 0))
                                                               : sandwichError(fit, outcome, predictor)};
  if (!(std::abs(slope.estimate) + slope.se < 100)) return std::nullopt;
  return slope;
}

}  // namespace farrier
