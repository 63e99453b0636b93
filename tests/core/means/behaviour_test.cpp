#include <doctest/doctest.h>

#include <algorithm>
#include <numbers>

#include "farrier/compare_priors.hpp"
#include "means/data.hpp"
#include "numerics/scalar.hpp"

using namespace farrier;
using namespace farrier::testing;

namespace {

Matrix transformed(Matrix y, double scale, double shift) {
  for (double& value : y.values) value = scale * value + shift;
  return y;
}

Matrix noise(int n) {
  return simulateMeans({.n = n, .signals = std::vector<SignalGroup>(), .replicates = 1}).y;
}

}  // namespace

TEST_CASE("one huge value among nulls leaves tau small and the nulls shrunk") {
  Matrix y = noise(201);
  y.values[0] = 1000;
  for (const StandardErrors& se : {StandardErrors(1.0), StandardErrors()}) {
    const MeansFit fit = fitMeans({.y = y, .se = se});
    CHECK(fit.tau.median < 0.1);
    CHECK(std::abs(fit.mean[0] - 1000) < 0.01);
    double leftOfNoise = 0;
    for (int i = 1; i < y.rows; ++i) leftOfNoise += square(fit.mean[i]) / (y.rows - 1);
    CHECK(leftOfNoise < 0.1);
    CHECK(fit.signals == std::vector{0});
  }
}

TEST_CASE("the fit follows a change of units, sign and origin") {
  const Matrix y = sparseData(300, 5).y;
  const MeansFit plain = fitMeans({.y = y});
  const MeansFit moved = fitMeans({.y = transformed(y, -1e-3, 100), .center = 100.0});
  for (int i = 0; i < y.rows; ++i) {
    CHECK(std::abs((100 - moved.mean[i]) * 1e3 - plain.mean[i]) < 1e-5);
    CHECK(std::abs((100 - moved.upper[i]) * 1e3 - plain.lower[i]) < 1e-3);
  }
  CHECK(std::abs(moved.logEvidence - y.rows * std::log(1e3) - plain.logEvidence) < 1e-5);
}

TEST_CASE("an estimated centre maximises the evidence") {
  const Matrix y = transformed(sparseData(300, 5).y, 1, 100);
  for (const StandardErrors& se : {StandardErrors(1.0), StandardErrors()}) {
    const MeansFit fit = fitMeans({.y = y, .se = se, .center = CenterRule::estimate});
    CHECK(std::abs(fit.center - 100) < 0.3);
    CHECK_FALSE(fit.evidenceComparable);
    for (const double step : {-0.005, 0.005}) {
      CHECK(fitMeans({.y = y, .se = se, .center = fit.center + step}).logEvidence < fit.logEvidence);
    }
  }
}

TEST_CASE("the density of log tau is the likelihood times the prior, normalised") {
  const Matrix y = sparseData(100, 4).y;
  const MeansFit fit = fitMeans({.y = y, .se = 1.0, .tauScale = 0.3});
  const auto& [tau, density] = *fit.tauDensity;
  const double peak = std::ranges::max(density);
  for (std::size_t i = 0; i < tau.size(); i += 10) {
    const double likelihood =
        std::exp(fitMeans({.y = y, .se = 1.0, .tau = tau[i]}).logEvidence - fit.logEvidence);
    CHECK(std::abs(density[i] - likelihood / (std::numbers::pi * std::cosh(std::log(tau[i] / 0.3)))) <
          2e-3 * peak);
  }
}

TEST_CASE("the truncated prior keeps tau in [1/n, 1], and its evidence is the integral there") {
  const Matrix y = noise(50);
  const MeansFit fit = fitMeans({.y = y, .se = 1.0, .tau = TauRule::truncated});
  CHECK(fit.tauDensity->tau.front() >= 0.02);
  CHECK(fit.tauDensity->tau.back() <= 1);
  constexpr int steps = 100;
  double total = 0;
  for (int k = 0; k <= steps; ++k) {
    const double tau = std::pow(50, -1.0 * k / steps);
    const double simpson = (k == 0 || k == steps ? 1 : 2 + 2 * (k % 2)) * std::log(50) / (3 * steps);
    const double prior = tau / (1 + tau * tau) / (std::atan(1) - std::atan(0.02));
    total +=
        simpson * prior * std::exp(fitMeans({.y = y, .se = 1.0, .tau = tau}).logEvidence - fit.logEvidence);
  }
  CHECK(std::abs(total - 1) < 1e-5);
}

TEST_CASE("marginal maximum likelihood reports that it sits on its bound when there is no signal") {
  const MeansFit fit = fitMeans({.y = transformed(noise(200), 0.9, 0), .se = 1.0, .tau = TauRule::mmle});
  CHECK(fit.tau.median == 1.0 / 200);
  CHECK(fit.tauBounds->reached);
  CHECK(hasWarning(fit.warnings, "tau-at-bound"));
}

TEST_CASE("cross-validation picks the tau that best predicts each replicate from the other") {
  const Matrix y = sparseData(200, 4, 2).y;
  const auto error = [&](double tau) {
    double sum = 0;
    for (int held = 0; held < 2; ++held) {
      const auto kept = y.values.begin() + (held == 0 ? y.rows : 0);
      const MeansFit fit = fitMeans({.y = column({kept, kept + y.rows}), .se = 1.0, .tau = tau});
      for (int i = 0; i < y.rows; ++i) sum += square(y(i, held) - fit.mean[i]);
    }
    return sum;
  };
  const double tau = fitMeans({.y = y, .se = 1.0, .tau = TauRule::cv}).tau.median;
  for (const double factor : {0.1, 0.97, 1.03, 10.0}) CHECK(error(tau) < error(factor * tau));
}

TEST_CASE("the rules of the slides give their formulas") {
  std::vector<double> y(100, 0.5);
  // With se 2 and c1 = 3, the threshold is 2 sqrt(3 log 100) = 7.43.
  std::ranges::copy(std::vector{7.5, -9.0, 30.0, 7.4}, y.begin());
  MeansOptions options{.y = column(y), .se = 2.0, .tau = TauRule::threshold, .c1 = 3, .c2 = 1.5};
  CHECK(fitMeans(options).tau.median == doctest::Approx(3 / 150.0));
  options.se = 50.0;
  CHECK(fitMeans(options).tau.median == 0.01);
  options = {.y = column(y), .se = 2.0, .tau = TauRule::known, .expectedSignals = 4};
  CHECK(fitMeans(options).tau.median == 0.04);
  options.tau = TauRule::knownLog;
  CHECK(fitMeans(options).tau.median == doctest::Approx(0.04 * std::sqrt(std::log(25))));
  options.prior.name = "laplace";
  CHECK(hasWarning(fitMeans(options).warnings, "rule-unsuited-to-prior"));
}

TEST_CASE("the list of signals is Benjamini and Hochberg's, with Storey's count of the nulls") {
  const Matrix y = sparseData(3000, 3.5).y;
  std::vector<double> p;
  for (const double z : y.values) p.push_back(std::erfc(std::abs(z) / std::numbers::sqrt2));
  std::ranges::sort(p);
  const double nulls =
      std::min(3000.0, 2.0 + 2.0 * std::ranges::count_if(p, [](double one) { return one > 0.5; }));
  for (const double rate : {0.01, 0.1, 0.3}) {
    std::size_t length = p.size();
    while (p[length - 1] > rate * static_cast<double>(length) / nulls) --length;
    const MeansFit fit = fitMeans({.y = y, .se = 1.0, .falseSignRate = rate});
    CHECK(fit.signals.size() == length);
    CHECK(fit.lfsr[fit.signals.front()] <= fit.lfsr[fit.signals.back()]);
  }
  const MeansFit fit = fitMeans({.y = y, .se = 1.0, .signalRule = SignalRule::shrinkage});
  CHECK(std::ssize(fit.signals) ==
        std::ranges::count_if(fit.shrinkage, [](double kappa) { return kappa < 0.5; }));
}

TEST_CASE("the horseshoe ranks above the normal prior on sparse truth, and below it on dense truth") {
  const std::vector<Prior> priors{{.name = "normal"}, {.name = "horseshoe"}};
  const PriorComparison sparse = comparePriors({.y = sparseData(500, 5).y, .se = 1.0, .priors = priors});
  CHECK(sparse.ranking[0].prior.name == "horseshoe");
  CHECK(sparse.verdict == SparsityVerdict::sparse);

  const Matrix y =
      simulateMeans({.n = 500, .signals = {{{.count = 500, .size = 2, .df = 1e6}}}, .replicates = 1}).y;
  const PriorComparison dense = comparePriors({.y = y, .se = 1.0, .priors = priors});
  CHECK(dense.ranking[0].prior.name == "normal");
  CHECK(dense.summary.starts_with("These data are not sparse, and the horseshoe is the wrong choice"));
  CHECK(dense.ranking[1].logEvidence == fitMeans({.y = y, .se = 1.0}).logEvidence);
}

TEST_CASE("a prior that is improper on the data is left out of a comparison, with the reason") {
  Matrix y = sparseData(40, 6).y;
  y.values[20] = 0;
  const PriorComparison comparison =
      comparePriors({.y = y, .priors = {{{.name = "discrete-mixture"}, {.name = "horseshoe"}}}});
  CHECK(comparison.ranking.size() == 1);
  CHECK(hasWarning(comparison.warnings, "prior-left-out"));
}
