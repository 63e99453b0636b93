#include "genome/shared_tau.hpp"

#include "regression/transitions/rescale_noise.hpp"

namespace farrier::genome {

SharedTau::SharedTau(const ShardSetup& setup, int chain)
    : tauScale_(setup.tauScale), warmup_(setup.warmup), random_(setup.settings.seed, 0x3f000000 + chain) {}

double SharedTau::openWindow() {
  window_ = windowFrom(-profileWidth * random_.uniform());
  return window_.low;
}

double SharedTau::chooseStep(double tau, std::span<const double> profile, int signals, int iteration) {
  const ChebyshevPatch<profilePoints, 1, 1> interpolant(
      {window_, {}},
      [&, k = 0](double /*step*/, double /*unused*/) mutable { return std::array{profile[k++]}; });
  const auto logDensity = [&](double step) {
    return window_.holds(step) ? logHalfCauchy(std::exp(step) * tau / tauScale_) + interpolant(step, 0)[0]
                               : -infinity;
  };
  // With fewer signals the density is so wide that a mirror image would seldom be within the window.
  constexpr int fewestToMirror = 30;
  if (signals >= fewestToMirror && iteration > warmup_ / 2 && iteration % 8 != 0)
    return rescalingStep(random_, signals, true, logDensity);
  // Among thousands of signals a local step is tiny beside the way from the start. These cross the window.
  double step = 0;
  for (int tries = 0; tries < 8; ++tries)
    step += sliceStep(random_, profileWidth, [&](double t) { return logDensity(step + t); });
  return step;
}

}  // namespace farrier::genome
