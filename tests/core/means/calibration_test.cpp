#include <doctest/doctest.h>

#include <algorithm>

#include "means/data.hpp"
#include "priors/catalogue.hpp"

using namespace farrier;
using namespace farrier::testing;

namespace {

/// Ties with an atom count as covered, so coverage is bracketed by the open and the closed interval.
struct Coverage {
  double trials = 0;
  double inside = 0;
  double insideOrOnEnd = 0;

  void add(double truth, double lower, double upper) {
    ++trials;
    inside += truth > lower && truth < upper ? 1 : 0;
    insideOrOnEnd += truth >= lower && truth <= upper ? 1 : 0;
  }

  void check(double level) const {
    const double allowed = 4 * std::sqrt(level * (1 - level) / trials);
    CHECK(inside / trials < level + allowed);
    CHECK(insideOrOnEnd / trials > level - allowed);
  }
};

}  // namespace

TEST_CASE("means drawn from each prior are covered at the stated rate, with unequal standard errors") {
  constexpr int n = 6001;
  constexpr double tau = 1.5;
  for (const std::string& name : priorNames()) {
    CAPTURE(name);
    const OpenPrior family({.name = name});
    const auto mixing = family.mixing();
    Random random(11);
    std::vector<double> se;
    std::vector<double> theta;
    std::vector<double> y;
    for (int i = 0; i < n; ++i) {
      // Their median, which is the prior's sigma, is 1.
      se.push_back(std::pow(4, 2.0 * i / (n - 1) - 1));
      theta.push_back(tau * std::sqrt(mixing->draw(random)) * random.normal());
      y.push_back(theta[i] + se[i] * random.normal());
    }
    const MeansFit fit =
        fitMeans({.y = column(y), .se = se, .prior = family.withDefaults(), .tau = tau, .level = 0.9});
    Coverage coverage;
    double wrongSigns = 0;
    double expectedWrong = 0;
    for (int i = 0; i < n; ++i) {
      coverage.add(theta[i], fit.lower[i], fit.upper[i]);
      wrongSigns += theta[i] * y[i] <= 0 ? 1 : 0;
      expectedWrong += fit.lfsr[i];
    }
    coverage.check(0.9);
    CHECK(std::abs(wrongSigns - expectedWrong) < 4 * std::sqrt(n / 4.0));
  }
}

TEST_CASE("with tau and the sparsity drawn from their priors too, all three are covered at the stated rate") {
  for (const std::string name : {"horseshoe", "spike-slab-lasso"}) {
    CAPTURE(name);
    const OpenPrior family({.name = name});
    Random random(12);
    Coverage ofTheta;
    Coverage ofTau;
    Coverage ofSparsity;
    for (int trial = 0; trial < (family.learnt() != nullptr ? 50 : 400); ++trial) {
      const double tau = std::tan(random.uniform() * std::numbers::pi / 2);
      const double sparsity = random.uniform();
      std::vector<double> y(8);
      double theta = 0;
      for (double& value : y) {
        theta = tau * std::sqrt(family.mixingAt(sparsity)->draw(random));
        theta *= random.normal();
        value = theta + random.normal();
      }
      const MeansFit fit = fitMeans({.y = column(y), .se = 1.0, .prior = {.name = name}, .level = 0.8});
      ofTheta.add(theta, fit.lower.back(), fit.upper.back());
      ofTau.add(tau, fit.tau.lower, fit.tau.upper);
      if (fit.sparsity) ofSparsity.add(sparsity, fit.sparsity->lower, fit.sparsity->upper);
    }
    ofTheta.check(0.8);
    ofTau.check(0.8);
    if (family.learnt() != nullptr) ofSparsity.check(0.8);
  }
}

TEST_CASE("draws follow the fitted posterior, and share their hyperparameters within a column") {
  constexpr int count = 40'000;
  const std::vector<double> y{0.4, -2.5, 6, 0.1};
  for (const std::string name : {"horseshoe", "normal"}) {
    CAPTURE(name);
    const MeansOptions options{
        .y = column(y), .se = 1.0, .center = 1.0, .prior = {.name = name}, .draws = count};
    const MeansFit fit = fitMeans(options);
    const Matrix& draws = *fit.draws;
    for (int i = 0; i < draws.rows; ++i) {
      double mean = 0;
      Coverage coverage;
      for (int d = 0; d < count; ++d) {
        mean += draws(i, d) / count;
        coverage.add(draws(i, d), fit.lower[i], fit.upper[i]);
      }
      CHECK(std::abs(mean - fit.mean[i]) < 4 * fit.sd[i] / std::sqrt(count));
      coverage.check(0.95);
    }
    // A larger tau frees two rows near the centre together, so their distances from it are correlated.
    double first = 0;
    double last = 0;
    double product = 0;
    for (int d = 0; d < count; ++d) {
      first += std::abs(draws(0, d) - 1) / count;
      last += std::abs(draws(3, d) - 1) / count;
      product += std::abs((draws(0, d) - 1) * (draws(3, d) - 1)) / count;
    }
    if (name == "horseshoe") CHECK(product - first * last > 4 * fit.sd[0] * fit.sd[3] / std::sqrt(count));
    CHECK(fitMeans(options).draws->values == draws.values);
  }
}
