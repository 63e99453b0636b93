#include "numerics/polya_gamma.hpp"

#include <algorithm>
#include <array>

#include "numerics/scalar.hpp"

// 4 PG(1, 2z) has an alternating series for its density. The series' first term, an inverse Gaussian to the
// left of `join` and an exponential to the right, is the envelope, and accepts over 99.9% of its draws.

namespace farrier {
namespace {

constexpr double join = 0.64;
constexpr double rootOfJoin = 0.8;
constexpr double piSquared = square(std::numbers::pi);

double rateAt(double z) { return piSquared / 8 + z * z / 2; }

double chanceOfRight(double z) {
  // It is below 1e-40 here, and further on its terms overflow.
  if (z > 20) return 0;
  const double rate = rateAt(z);
  const double growth = std::exp(z);
  const double right = std::numbers::pi / (2 * rate) * std::exp(-rate * join);
  const double left = 2 * (normalCdf((join * z - 1) / rootOfJoin) / growth +
                           normalCdf(-(join * z + 1) / rootOfJoin) * growth);
  return right / (left + right);
}

/// That chance falls as z grows, so its values on a grid bound it, and nearly always decide.
bool fallsRight(Random& random, double z) {
  constexpr double step = 0.0625;
  static const auto onGrid = [] {
    std::array<double, 128> chances{};
    for (std::size_t k = 0; k + 1 < chances.size(); ++k)
      chances[k] = chanceOfRight(step * static_cast<double>(k));
    return chances;
  }();
  const auto below = static_cast<std::size_t>(std::min(z / step, onGrid.size() - 2.0));
  const double level = random.uniform();
  return level < onGrid[below + 1] || (level < onGrid[below] && level < chanceOfRight(z));
}

/// An inverse Gaussian of mean 1 / z and shape 1, given that it is below `join`.
double drawLeft(Random& random, double z) {
  for (;;) {
    if (z * join > 1) {
      const double x = random.inverseGaussian(1 / z, 1);
      if (x < join) return x;
    } else {
      const double excess = random.exponential();
      if (square(excess) * join > 2 * random.exponential()) continue;
      const double x = join / square(1 + join * excess);
      if (z * z * x < 2 * random.exponential()) return x;
    }
  }
}

/// Term n of the series at x, over its first term, is (2n + 1) exp(-decay n (n + 1)).
double decayAt(double x) { return x > join ? piSquared * x / 2 : 2 / x; }

/// Partial sums of the series, over its first term, bound the chance of acceptance from either side in turn.
bool accepts(Random& random, double x) {
  const double level = random.uniform();
  // The decay is at least 3, so the first bound is above this.
  if (level < 0.99) return true;
  const double decay = decayAt(x);
  double sum = 1;
  for (int n = 1;; n += 2) {
    sum -= (2 * n + 1) * std::exp(-decay * n * (n + 1));
    if (level <= sum) return true;
    sum += (2 * n + 3) * std::exp(-decay * (n + 1) * (n + 2));
    if (level > sum) return false;
  }
}

}  // namespace

double drawPolyaGamma(Random& random, double tilt) {
  const double z = std::abs(tilt) / 2;
  if (!std::isfinite(z)) return 0;
  for (;;) {
    const double x = fallsRight(random, z) ? join + random.exponential() / rateAt(z) : drawLeft(random, z);
    if (accepts(random, x)) return x / 4;
  }
}

double logPolyaGammaExcess(double omega) {
  const double x = 4 * omega;
  const double logFirstTerm = x > join ? std::log(std::numbers::pi / 2 * x) - piSquared / 8 * x + 1 / (2 * x)
                                       : -std::log(std::numbers::pi / 2 * x) / 2;
  // The decay is at least 3, so the next term is below 1e-15.
  const double decay = decayAt(x);
  return logFirstTerm + std::log1p(-3 * std::exp(-2 * decay) + 5 * std::exp(-6 * decay));
}

}  // namespace farrier
