#include <algorithm>
#include <cmath>

#include "farrier/simulate_sinc.hpp"
#include "jobs/watch.hpp"
#include "numerics/random.hpp"
#include "support/checks.hpp"

namespace farrier {
namespace {

constexpr int mostPoints = 1'000'000;
constexpr double halfRange = 20;

CurveSample drawSample(int count, double sigma, Random random) {
  CurveSample sample{.x = std::vector<double>(count)};
  // A uniform draw is never exactly one half, so x is never 0.
  for (double& x : sample.x) x = halfRange * (2 * random.uniform() - 1);
  std::ranges::sort(sample.x);
  for (const double x : sample.x) {
    sample.truth.push_back(std::sin(x) / x);
    sample.y.push_back(sample.truth.back() + sigma * random.normal());
  }
  return sample;
}

}  // namespace

SimulatedSinc simulateSinc(const SimulateSincOptions& options, const OnProgress& onProgress) {
  const Watch watch(onProgress);
  const auto [n, nTest, sigma, seed] = options;
  requireWithin("n", n, 1, mostPoints);
  requireWithin("nTest", nTest, 0, mostPoints);
  requireWithin("sigma", sigma, 0, 1e6);
  return {drawSample(n, sigma, Random(seed, 0)),
          drawSample(nTest, sigma, Random(seed, 1)),
          {n, nTest, sigma, seed, version()}};
}

}  // namespace farrier
