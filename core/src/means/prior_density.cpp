#include "farrier/shrink.hpp"
#include "jobs/watch.hpp"
#include "means/checks.hpp"
#include "means/kernel.hpp"
#include "priors/catalogue.hpp"
#include "support/checks.hpp"

namespace farrier {

using namespace means;

namespace {

/// The density of theta is the marginal density of y in the limit of no noise.
double thetaDensity(Kernel& kernel, const ProfiledMixing& prior, double tau, double theta) {
  if (theta == 0 && prior.spikePower < 0.5 + 1e-9) return infinity;
  const double distance = std::abs(theta) / tau;
  const double noise = std::clamp(1e-7 * distance, 1e-30, 1e30);
  ScaleMixture mixture({{&prior, -2 * std::log(noise)}});
  const ScalePosterior& posterior = kernel.posterior(mixture, std::min(distance / noise, 1e12));
  double continuous = posterior.nearZero;
  for (const Shrinkage& node : posterior.nodes) continuous += node.weight;
  return continuous * std::exp(posterior.logMarginal) / (noise * tau);
}

double kappaDensity(const Mixing& mixing, double tau, double kappa) {
  const double logU = std::log1p(-kappa) - std::log(kappa) - 2 * std::log(tau);
  return std::exp(mixing.logDensity(logU)) / (kappa * (1 - kappa));
}

}  // namespace

PriorDensity priorDensity(const PriorDensityOptions& options, const OnProgress& onProgress) {
  const Watch watch(onProgress);
  requireTau(options.tau);
  if (!options.theta.empty()) requireData("theta", options.theta);
  if (options.theta.size() > 100'000)
    refuse("theta", "at most 100000 values", std::to_string(options.theta.size()), "too-large");
  const ProfiledMixing prior(OpenPrior(options.prior).mixing());

  PriorDensity density;
  Kernel kernel;
  for (const double theta : options.theta)
    density.theta.push_back(thetaDensity(kernel, prior, options.tau, theta));
  for (const double kappa : options.kappa) {
    checkpoint();
    requireProbability("kappa", kappa);
    density.kappa.push_back(kappaDensity(*prior.mixing, options.tau, kappa));
  }
  if (prior.atom)
    density.atom = {1 / (1 + square(options.tau) * std::exp(prior.atom->logU)), prior.atom->mass};
  return density;
}

}  // namespace farrier
