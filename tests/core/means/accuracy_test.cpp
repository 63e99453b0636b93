#include <doctest/doctest.h>

#include <fstream>
#include <iterator>

#include "farrier/shrink.hpp"
#include "means/data.hpp"
#include "means/direct_quadrature.hpp"
#include "support/fixture.hpp"

using namespace farrier;
using namespace farrier::testing;

namespace {

/// The stated budget: 1e-5 standard errors for moments, and 1e-3 for quantiles.
void checkRow(const MeansFit& fit, int row, const DirectSummary& expected, double se) {
  CAPTURE(row);
  CHECK(std::abs(fit.mean[row] - expected.mean) < 1e-5 * se);
  CHECK(std::abs(fit.sd[row] - std::sqrt(expected.variance)) < 1e-5 * se);
  CHECK(std::abs(fit.lfsr[row] - expected.lfsr) < 1e-5);
  CHECK(std::abs(fit.median[row] - expected.median) < 1e-3 * se);
  CHECK(std::abs(fit.lower[row] - expected.lower) < 1e-3 * se);
  CHECK(std::abs(fit.upper[row] - expected.upper) < 1e-3 * se);
}

/// `shrink` integrates each value by itself, and is held to the reference table.
DirectSummary byShrink(const Prior& prior, double y, double scale, double se) {
  const ShrinkResult one = shrink({.y = {y}, .tau = scale / se, .prior = prior, .sigma = se});
  return {one.logMarginal[0], one.mean[0],  one.variance[0], one.median[0],
          one.lower[0],       one.upper[0], one.lfsr[0]};
}

double logHalfCauchy(double logTau) { return std::log(1 / (std::numbers::pi * std::cosh(logTau))); }

/// Turns log weights into probabilities, drops the negligible points, and returns the log of the total.
double normalise(std::vector<DirectPoint>& points) {
  double total = -infinity;
  for (const DirectPoint& point : points) total = logSum(total, point.probability);
  for (DirectPoint& point : points) point.probability = std::exp(point.probability - total);
  std::erase_if(points, [](const DirectPoint& point) { return point.probability < 1e-11; });
  return total;
}

/// Standard errors spread evenly in logarithm over a factor of a thousand, and noise to match.
std::vector<double> spreadNoise(SimulatedMeans& data) {
  std::vector<double> se;
  Random random(3);
  for (std::size_t i = 0; i < data.theta.size(); ++i) {
    se.push_back(std::pow(1000, random.uniform() - 0.5));
    data.y.values[i] = data.theta[i] + se[i] * (data.observed[i] - data.theta[i]);
  }
  return se;
}

}  // namespace

TEST_CASE("the full-Bayes fit matches the reference, with sigma known and estimated") {
  const Matrix y = column(numericColumn(readFixture("means/means-1000.csv"), "y"));
  std::ifstream file("means/means-1000.json");
  const std::string json(std::istreambuf_iterator<char>(file), {});
  for (const std::string prior : {"horseshoe", "laplace"}) {
    for (const std::string noise : {"se_1", "se_estimated"}) {
      const MeansFit fit = fitMeans(
          {.y = y, .se = noise == "se_1" ? StandardErrors(1.0) : std::nullopt, .prior = {.name = prior}});
      const std::size_t section = json.find('"' + noise + '"', json.find('"' + prior + '"'));
      const char* at = &json[json.find('[', json.find("theta_mean", section))];
      for (const double mean : fit.mean) {
        char* end = nullptr;
        CHECK(std::abs(mean - std::strtod(at + 1, &end)) < 1e-5);
        at = end;
      }
    }
  }
}

TEST_CASE("interpolation holds on a dense sweep of y, through the jumps of the quantiles") {
  std::vector<double> y;
  for (int i = 0; i < 6000; ++i) y.push_back(-12 + 0.0047 * i);
  for (const std::string name : {"horseshoe", "laplace", "discrete-mixture"}) {
    for (const double tau : {0.01, 1e-4}) {
      INFO(name, " tau ", tau);
      const Prior prior = OpenPrior({.name = name}).withDefaults();
      const MeansFit fit = fitMeans({.y = column(y), .se = 1.0, .prior = prior, .tau = tau});
      const ShrinkResult direct = shrink({.y = y, .tau = tau, .prior = prior});
      for (int i = 0; i < std::ssize(y); ++i) {
        checkRow(fit, i,
                 {0, direct.mean[i], direct.variance[i], direct.median[i], direct.lower[i], direct.upper[i],
                  direct.lfsr[i]},
                 1);
      }
    }
  }
}

TEST_CASE("with standard errors a thousandfold apart, interpolation agrees with one integral per row") {
  SimulatedMeans data =
      simulateMeans({.n = 60'001, .signals = {{{.count = 15'000, .size = 2, .df = 3}}}, .replicates = 1});
  const std::vector<double> se = spreadNoise(data);
  for (const std::string name : {"horseshoe", "laplace"}) {
    CAPTURE(name);
    const MeansFit fit = fitMeans({.y = data.y, .se = se, .prior = {.name = name}, .tau = 0.05});
    for (int i = 0; i < data.y.rows; i += 17) {
      checkRow(fit, i, byShrink({.name = name}, data.y.values[i], 0.05 * fit.sigma.mean, se[i]), se[i]);
    }
  }
}

TEST_CASE("with unequal standard errors, full Bayes agrees with a plain grid over tau") {
  SimulatedMeans data = sparseData(2001, 4);
  const std::vector<double> se = spreadNoise(data);
  const MeansFit fit = fitMeans({.y = data.y, .se = se});
  const DirectPrior direct({}, 0.4);
  std::vector<DirectPoint> points;
  const double step = 0.08;
  for (int k = -12; k <= 12; ++k) {
    const double logTau = std::log(0.05) + step * k;
    DirectPoint point{logHalfCauchy(logTau) + std::log(step), std::exp(logTau) * fit.sigma.mean, 0};
    for (int i = 0; i < data.y.rows; ++i)
      point.probability += direct.logMarginal(data.y.values[i], point.scale, se[i]);
    points.push_back(point);
  }
  CHECK(std::abs(fit.logEvidence - normalise(points)) < 1e-5);
  for (int i = 0; i < 400; i += 9) {
    for (DirectPoint& point : points) point.noise = se[i];
    checkRow(fit, i, direct.posterior(data.y.values[i], points), se[i]);
  }
}

TEST_CASE(
    "on six values, where the ridge toward sigma = 0 holds real mass, the fit agrees with a plain grid") {
  const std::vector<double> y{0.3, -1.1, 0.7, 2.2, -0.4, 7};
  for (const std::string name : {"horseshoe", "laplace", "normal"}) {
    CAPTURE(name);
    const MeansFit fit = fitMeans({.y = column(y), .prior = {.name = name}});
    const DirectPrior direct({.name = name}, 0.45);
    std::vector<DirectPoint> points;
    // In log tau and in the log of the larger of sigma and sigma tau, which has Jacobian 1.
    for (int i = -40; i <= 40; ++i) {
      for (int j = -24; j <= 28; ++j) {
        const double tau = std::exp(0.45 * i);
        const double sigma = std::exp(0.2 * j) / std::hypot(1, tau);
        DirectPoint point{logHalfCauchy(0.45 * i) + std::log(0.45 * 0.2), sigma * tau, sigma};
        for (const double value : y) point.probability += direct.logMarginal(value, point.scale, sigma);
        points.push_back(point);
      }
    }
    CHECK(std::abs(fit.logEvidence - normalise(points)) < 1e-5);
    for (const int row : {1, 5}) checkRow(fit, row, direct.posterior(y[row], points), fit.sigma.mean);
  }
}

TEST_CASE("a learnt sparsity is integrated out, as a plain sum over fits with it given") {
  const Matrix y = sparseData(60, 5).y;
  const std::map<std::string, std::optional<double> Prior::*> learnt{{"discrete-mixture", &Prior::w},
                                                                     {"spike-slab-lasso", &Prior::w},
                                                                     {"normal-gamma", &Prior::shape},
                                                                     {"inverse-gaussian", &Prior::delta}};
  for (const auto& [name, member] : learnt) {
    CAPTURE(name);
    const MeansFit fit = fitMeans({.y = y, .se = 1.0, .prior = {.name = name}});
    double total = 0;
    double sparsity = 0;
    double mean = 0;
    for (int k = -36; k <= 36; ++k) {
      Prior given{.name = name};
      const double value = logistic(0.45 * k);
      given.*member = value;
      const MeansFit part = fitMeans({.y = y, .se = 1.0, .prior = given});
      const double weight = 0.45 * value * (1 - value) * std::exp(part.logEvidence - fit.logEvidence);
      total += weight;
      sparsity += weight * value;
      mean += weight * part.mean[3];
    }
    CHECK(std::abs(total - 1) < 1e-5);
    CHECK(std::abs(sparsity - fit.sparsity->mean) < 1e-5);
    CHECK(std::abs(mean - fit.mean[3]) < 1e-5);
  }
}

TEST_CASE("under the normal prior, the evidence of replicates with unequal noise has a closed form") {
  const Matrix y{3, 2, {0.5, -2, 4, 1.5, -1, 9}};
  const std::vector<double> se{1, 2, 5};
  const double prior = square(2 * 0.7);
  double expected = 0;
  for (int i = 0; i < 3; ++i) {
    const double diagonal = square(se[i]) + prior;
    const double determinant = square(diagonal) - square(prior);
    const double form = diagonal * (square(y(i, 0)) + square(y(i, 1))) - 2 * prior * y(i, 0) * y(i, 1);
    expected -= logTwoPi + (std::log(determinant) + form / determinant) / 2;
  }
  const MeansFit fit = fitMeans({.y = y, .se = se, .prior = {.name = "normal"}, .tau = 0.7});
  CHECK(std::abs(fit.logEvidence - expected) < 1e-8);
  CHECK(std::abs(fit.mean[2] - 6.5 * prior / (prior + 12.5)) < 1e-8);
}
