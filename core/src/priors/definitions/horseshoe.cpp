#include "numerics/vectors.hpp"
#include "priors/definitions/all.hpp"

namespace farrier {
namespace {

/// The square root of u is half-Cauchy: p(u) = 1 / (pi sqrt(u) (1 + u)).
class Horseshoe final : public Mixing {
 public:
  double logDensity(double logU) const override { return logU / 2 - softplus(logU) - logPi; }
  double density(double u) const override { return std::sqrt(u) / (std::numbers::pi * (1 + u)); }
  double cdf(double logU) const override { return 2 / std::numbers::pi * std::atan(std::exp(logU / 2)); }
  double drawLog(Random& random) const override { return std::log(draw(random)); }
  double draw(Random& random) const override {
    // The slope of a point in the quarter disc is half-Cauchy, and is cheaper than a tangent.
    for (;;) {
      const double run = square(random.uniform());
      const double rise = square(random.uniform());
      if (run + rise < 1) return rise / run;
    }
  }

  double drawAbove(Random& random, double bound) const override {
    if (bound < 1) return Mixing::drawAbove(random, bound);
    // 1 / sqrt(u) is half-Cauchy too, and so nearly uniform below 1.
    for (;;) {
      const double inverse = square(random.uniform()) / bound;
      if (random.uniform() * (1 + inverse) < 1) return 1 / inverse;
    }
  }
  double logDensityOfRoots(std::span<const double> scales) const override { return -sumLog1p(scales, 1); }
  double halfCauchyRatio(double u, double median) const override {
    return std::sqrt(median) * (1 + u) / (median + u);
  }
};

}  // namespace

PriorDefinition horseshoePrior() {
  return {
      "horseshoe", {}, [](const Prior&) -> std::unique_ptr<Mixing> { return std::make_unique<Horseshoe>(); }};
}

}  // namespace farrier
