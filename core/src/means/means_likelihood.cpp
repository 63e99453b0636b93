#include "farrier/means.hpp"
#include "jobs/watch.hpp"
#include "means/axes.hpp"
#include "means/checks.hpp"
#include "support/checks.hpp"

namespace farrier {

using namespace means;

MeansLikelihood meansLikelihood(const MeansLikelihoodOptions& options, const OnProgress& onProgress) {
  const Watch watch(onProgress);
  requireData("tau", options.tau);
  requireData("sigma", options.sigma);
  const int rows = static_cast<int>(options.tau.size());
  const int columns = static_cast<int>(options.sigma.size());
  if (1.0 * rows * columns > 250'000)
    refuseThat(phrase("The number of pairs of `tau` and `sigma`"), "at most 250000",
               show(1.0 * rows * columns), "too-large");
  for (const double tau : options.tau) requireTau(tau);
  for (const double sigma : options.sigma) requireNoise("sigma", sigma);

  // The grid's smallest sigma stands as the known one, so that the data are checked and compressed for it.
  const StandardErrors smallest = std::ranges::min(options.sigma);
  const Observations data(options.y, smallest);
  MarginalModel model(data, OpenPrior(options.prior).withDefaults(), 0);
  model.requireFittable();
  const Axis tauPrior = halfCauchyAxis(model, 1);

  MeansLikelihood surface{Matrix::zeros(rows, columns), Matrix::zeros(rows, columns)};
  for (int i = 0; i < rows; ++i) {
    const double logTau = std::log(options.tau[i]);
    for (int j = 0; j < columns; ++j) {
      checkpoint();
      surface.logLikelihood(i, j) =
          model.logLikelihood({.logTau = logTau, .logSigma = std::log(options.sigma[j])});
      surface.logJoint(i, j) = surface.logLikelihood(i, j) + tauPrior.logPrior(logTau);
    }
  }
  return surface;
}

}  // namespace farrier
