#include <doctest/doctest.h>

#include <tuple>

#include "families/simulated.hpp"
#include "farrier/regression.hpp"
#include "numerics/moments.hpp"

using namespace farrier;
using namespace farrier::testing;

namespace {

/// Efron's, from its definition.
double partialLogLikelihood(const RegressionOptions& data, std::span<const double> beta) {
  const int rows = data.x.rows;
  std::vector<double> risks;
  for (int i = 0; i < rows; ++i) {
    double eta = data.offset->at(i);
    for (int j = 0; j < data.x.columns; ++j) eta += data.x(i, j) * beta[j];
    risks.push_back(std::exp(eta));
  }
  double sum = 0;
  for (int i = 0; i < rows; ++i) {
    if (data.status->at(i) == 0) continue;
    double atRisk = 0, tiedRisk = 0, tied = 0, tiedBefore = 0;
    for (int k = 0; k < rows; ++k) {
      if (data.y[k] < data.y[i] || (k % 3 == 0) != (i % 3 == 0)) continue;
      atRisk += risks[k];
      if (data.y[k] > data.y[i] || data.status->at(k) == 0) continue;
      tiedRisk += risks[k];
      ++tied;
      tiedBefore += k < i ? 1 : 0;
    }
    sum += std::log(risks[i] / (atRisk - tiedBefore / tied * tiedRisk));
  }
  return sum;
}

}  // namespace

TEST_CASE("a Cox fit with ties, censoring and strata agrees with a plain Metropolis sampler") {
  constexpr int batches = 30;
  constexpr int batchLength = 4000;
  // Four columns of 7 rows get the local moves alone, and of 24 rows the frozen quadratic too.
  for (const int rows : {7, 24}) {
    constexpr int columns = 4;
    auto options = simulatedOptions<RegressionOptions>(Family::cox, rows, columns);
    options.tauScale = 0.3;
    options.slab = 2.5;
    options.standardize = false;
    options.targetEss = 3000;

    // The standard normal part of each coefficient, each log lambda, and log tau over its scale.
    constexpr int size = 2 * columns + 1;
    using Point = std::array<double, size>;
    const auto betaOf = [](const Point& point) {
      std::array<double, columns> beta{};
      for (int j = 0; j < columns; ++j)
        beta[j] = point[j] /
                  std::sqrt(1 / square(0.3 * std::exp(point[columns + j] + point.back())) + 1 / square(2.5));
      return beta;
    };
    const auto logDensity = [&](const Point& point) {
      double sum = partialLogLikelihood(options, betaOf(point));
      for (int k = 0; k < size; ++k)
        sum -= k < columns ? square(point[k]) / 2 : std::log(std::cosh(point[k]));
      return sum;
    };
    Random random(1);
    Point point{};
    double density = logDensity(point);
    std::vector<std::vector<double>> means(columns + 1, std::vector<double>(batches));
    for (int step = -batchLength; step < batches * batchLength; ++step) {
      Point proposed = point;
      proposed[random.index(size)] += 2 * random.normal();
      if (const double there = logDensity(proposed); there - density > -random.exponential())
        std::tie(point, density) = std::pair(proposed, there);
      if (step < 0) continue;
      const auto beta = betaOf(point);
      for (int j = 0; j <= columns; ++j)
        means[j][step / batchLength] += (j < columns ? beta[j] : point.back() + std::log(0.3)) / batchLength;
    }

    const RegressionFit fit = fitRegression(options);
    for (int j = 0; j <= columns; ++j) {
      const double mean = j < columns ? fit.coefficients.mean[j] : fit.tau.logMean;
      const double mcse = j < columns ? fit.coefficients.mcse[j] : fit.tau.mcse;
      CHECK(std::abs(mean - average(means[j])) <
            4 * std::sqrt(square(mcse) + sampleVariance(means[j]) / batches));
    }
  }
}

TEST_CASE("with huge counts the posterior closes on the truth, from few rows or many") {
  for (const int columns : {3, 25}) {
    const auto data = simulateRegression({.n = 40,
                                          .p = columns,
                                          .coefficients = {{1, -0.5}},
                                          .intercept = 18,
                                          .correlation = 0.7,
                                          .family = Family::poisson});
    const RegressionFit fit =
        fitRegression({.x = data.x, .y = data.y, .family = Family::poisson, .targetEss = 100});
    CHECK(fit.converged);
    for (int j = 0; j < columns; ++j) {
      CHECK(fit.coefficients.sd[j] < 1e-3);
      CHECK(std::abs(fit.coefficients.mean[j] - data.beta[j]) < 5 * fit.coefficients.sd[j]);
    }
  }
}
