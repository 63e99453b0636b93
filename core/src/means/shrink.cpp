#include "farrier/shrink.hpp"

#include "jobs/watch.hpp"
#include "means/checks.hpp"
#include "means/theta_posterior.hpp"
#include "priors/catalogue.hpp"
#include "support/checks.hpp"

namespace farrier {

using namespace means;

ShrinkResult shrink(const ShrinkOptions& options, const OnProgress& onProgress) {
  const Watch watch(onProgress);
  const double sigma = options.sigma;
  requireData("y", options.y);
  requireTau(options.tau);
  requireNoise("sigma", sigma);
  requireLevel(options.level);
  // Each value is integrated on its own; fitMeans interpolates, and is the tool for more.
  if (options.y.size() > 200'000)
    refuse("y", phrase("at most 200000 values (fitMeans with a fixed `tau` takes more)"),
           std::to_string(options.y.size()), "too-large");
  const OpenPrior family(options.prior);
  const ProfiledMixing prior(family.mixing());

  ShrinkResult result{.settings = {family.withDefaults(), options.tau, sigma, options.level, version()}};
  if (prior.hasAtomAtZero()) result.inclusion.emplace();
  ScaleMixture mixture({{&prior, 2 * std::log(options.tau)}});
  Kernel kernel;
  ThetaPosterior theta(options.level);
  for (const double y : options.y) {
    checkpoint();
    const double z = std::abs(y) / sigma;
    requireWithinReach(static_cast<int>(result.mean.size()), z);
    const ScalePosterior& scale = kernel.posterior(mixture, z);
    theta.reset(z);
    theta.add(scale, 1, 1);
    const RowSummary summary = y < 0 ? theta.summarize().mirrored() : theta.summarize();
    const auto& values = summary.values;
    result.mean.push_back(summary.mean(y));
    result.variance.push_back(square(sigma * values[RowSummary::sd]));
    result.median.push_back(sigma * values[RowSummary::median]);
    result.lower.push_back(sigma * values[RowSummary::lower]);
    result.upper.push_back(sigma * values[RowSummary::upper]);
    result.logMarginal.push_back(scale.logMarginal - std::log(sigma));
    result.score.push_back(0 - y * values[RowSummary::kappa] / square(sigma));
    result.shrinkage.push_back(std::min(values[RowSummary::kappa], 1.0));
    result.lfsr.push_back(std::min(values[RowSummary::lfsr], 1.0));
    if (result.inclusion) result.inclusion->push_back(std::min(values[RowSummary::inclusion], 1.0));
  }
  return result;
}

}  // namespace farrier
