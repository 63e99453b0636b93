#include "means/checks.hpp"

#include "support/checks.hpp"

namespace farrier::means {

void requireTau(double tau) {
  requirePositive("tau", tau);
  requireWithin("tau", tau, smallestTau, largestTau);
}

void requireNoise(std::string_view option, double noise) {
  requirePositive(option, noise);
  requireWithin(option, noise, 1e-100, 1e100);
}

void requireLevel(double level) {
  requireProbability("level", level);
  requireWithin("level", level, 1e-6, 1 - 1e-6);
}

void requireWithinReach(int row, double z) {
  // Any farther, and a double could not hold the ends of an interval apart from its middle.
  if (z <= 1e12) return;
  refuseThat("y[" + std::to_string(row) + "]",
             "within 1e12 standard errors of the centre (check the units of both)",
             "one " + show(z, 3) + " away", "invalid-data");
}

}  // namespace farrier::means
