#pragma once

#include <algorithm>
#include <cmath>
#include <functional>
#include <span>
#include <vector>

#include "numerics/random.hpp"
#include "numerics/vectors.hpp"

namespace farrier {

/// Hamiltonian Monte Carlo (Neal 2011) for variables that are now at 0, and are scaled so that their density
/// is near a standard normal. A path then needs only a few steps.
class Hamiltonian {
 public:
  /// Returns the log density at a point, and writes its gradient.
  using Density = std::function<double(std::span<const double> point, std::span<double> gradient)>;

  /// Returns whether to move to the last point at which it called `density`. If `adapts`, it tunes its step
  /// so that four paths in five are accepted.
  bool propose(std::size_t size, const Density& density, Random& random, bool adapts) {
    std::vector<double> point(size), gradient(size), momentum(size);
    for (double& entry : momentum) entry = random.normal();
    double logDensity = density(point, gradient);
    const double start = logDensity - dot(momentum, momentum) / 2;
    // A quarter turn of the normal's orbit is an independent draw. The jitter keeps any period from
    // recurring.
    const double step = step_ * (0.7 + 0.6 * random.uniform());
    const int steps = static_cast<int>(std::min(std::ceil((1 + random.uniform()) / step_), mostSteps));
    for (int k = 0; k < steps && std::isfinite(logDensity); ++k) {
      addScaled(gradient, step / 2, momentum);
      addScaled(momentum, step, point);
      logDensity = density(point, gradient);
      addScaled(gradient, step / 2, momentum);
    }
    const double gain = logDensity - dot(momentum, momentum) / 2 - start;
    const double chance = std::isfinite(gain) ? std::exp(std::min(gain, 0.0)) : 0;
    if (adapts) step_ = std::clamp(step_ * std::exp(0.15 * (chance - 0.8)), 0.02, 1.0);
    return random.uniform() < chance;
  }

 private:
  static constexpr double mostSteps = 12;

  double step_ = 0.5;
};

}  // namespace farrier
