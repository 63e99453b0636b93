#include "priors/mixing.hpp"

#include <algorithm>
#include <numbers>

namespace farrier {

double Mixing::drawAbove(Random& random, double bound) const {
  for (;;) {
    if (const double u = draw(random); u > bound) return u;
  }
}

// One logarithm serves many.
double Mixing::logDensityOfRoots(std::span<const double> scales) const {
  constexpr double tiny = 1e-150;
  double sum = 0;
  double product = 1;
  for (const double u : scales) {
    const double one = density(u) / std::sqrt(u);
    if (std::min(one, product) > tiny && std::max(one, product) < 1 / tiny) {
      product *= one;
    } else {
      sum += std::log(product) + logDensity(std::log(u)) - std::log(u) / 2;
      product = 1;
    }
  }
  return sum + std::log(product);
}

double Mixing::halfCauchyRatio(double u, double median) const {
  return std::sqrt(u / median) / (std::numbers::pi * (1 + u / median)) / density(u);
}

}  // namespace farrier
