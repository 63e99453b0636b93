#include "numerics/special.hpp"
#include "numerics/vectors.hpp"
#include "priors/definitions/all.hpp"

namespace farrier {
namespace {

/// u is beta prime: p(u) = u^(a - 1) (1 + u)^(-a - b) / B(a, b).
class ThreeParameterBeta : public Mixing {
 public:
  ThreeParameterBeta(double a, double b) : a_(a), b_(b), logBeta_(logBeta(a, b)) {}

  double logDensity(double logU) const override {
    return -a_ * softplus(-logU) - b_ * softplus(logU) - logBeta_;
  }
  double cdf(double logU) const override {
    return logU < 0 ? betaCdf(a_, b_, logistic(logU)) : 1 - betaCdf(b_, a_, logistic(-logU));
  }
  double drawLog(Random& random) const override {
    const double numerator = random.logGamma(a_);
    return numerator - random.logGamma(b_);
  }

 private:
  double a_;
  double b_;
  double logBeta_;
};

/// With a = 1/2 the root of u is a scaled half-t variable, whose draws are cheap enough for a genome.
class HalfT final : public ThreeParameterBeta {
 public:
  explicit HalfT(double tail) : ThreeParameterBeta(0.5, tail), tail_(tail) {}

  /// The polar method of Bailey (1994).
  double draw(Random& random) const override {
    for (;;) {
      const double run = square(random.uniform());
      const double radius = run + square(random.uniform());
      if (radius < 1) return std::expm1(-std::log(radius) / tail_) * run / radius;
    }
  }
  /// 1 + u is proposed from a Pareto law, which lacks only the factor sqrt(1 + 1 / u).
  double drawAbove(Random& random, double bound) const override {
    if (bound < 0.1) return Mixing::drawAbove(random, bound);
    for (;;) {
      const double u = (1 + bound) * std::exp(random.exponential() / tail_) - 1;
      if (square(random.uniform()) * (1 + 1 / bound) < 1 + 1 / u) return u;
    }
  }
  double logDensityOfRoots(std::span<const double> scales) const override {
    return -(tail_ + 0.5) * sumLog1p(scales, 1);
  }

 private:
  double tail_;
};

}  // namespace

PriorDefinition threeParameterBetaPrior() {
  return {"tpb",
          {{"a", &Prior::a, 0.5, 0.05, 50}, {"b", &Prior::b, 0.5, 0.1, 50}},
          [](const Prior& prior) -> std::unique_ptr<Mixing> {
            if (*prior.a == 0.5) return std::make_unique<HalfT>(*prior.b);
            return std::make_unique<ThreeParameterBeta>(*prior.a, *prior.b);
          }};
}

}  // namespace farrier
