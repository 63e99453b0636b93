#include <doctest/doctest.h>

#include "../bench/regression/textbook.hpp"
#include "farrier/means.hpp"
#include "farrier/regression.hpp"
#include "numerics/eigen.hpp"
#include "numerics/moments.hpp"

using namespace farrier;

namespace {

// About 500 comparisons are made, in Monte Carlo standard errors.
constexpr double largestZScore = 4.5;

/// Helmert's contrasts are orthonormal and centred, so x' y is `estimates`, and sigma is held at 1.
RegressionOptions orthogonalDesign(const std::vector<double>& estimates) {
  const int p = static_cast<int>(estimates.size());
  RegressionOptions options{.x = Matrix::zeros(p + 3, p),
                            .y = std::vector<double>(p + 3, 5),
                            .sigmaPrior = SigmaPrior{1e9, 1e9},
                            .standardize = false,
                            .targetEss = 3000};
  for (int j = 0; j < p; ++j) {
    for (int i = 0; i <= j + 1; ++i) {
      options.x(i, j) = (i <= j ? 1 : -(j + 1)) / std::sqrt((j + 1) * (j + 2));
      options.y[i] += estimates[j] * options.x(i, j);
    }
  }
  return options;
}

RegressionOptions correlatedDesign(int rows, int columns) {
  RegressionOptions options{.x = Matrix::zeros(rows, columns), .expectedSignals = 2, .targetEss = 4000};
  Random random(1);
  for (int i = 0; i < rows; ++i) {
    double value = random.normal();
    for (int j = 0; j < columns; ++j)
      options.x(i, j) = (j + 1) * (value = 0.8 * value + 0.6 * random.normal()) + j;
    options.y.push_back(7 + 2 * options.x(i, 0) - 0.3 * options.x(i, 4) + random.normal());
  }
  return options;
}

}  // namespace

TEST_CASE("on an orthogonal design, every prior agrees with quadrature") {
  const std::vector<double> estimates{9, -4, 3, 2.2, -1.5, 1, 0.7, -0.5, 0.3, 0.2, -0.1, 0.05};
  for (const std::string& name : priorNames()) {
    CAPTURE(name);
    RegressionOptions options = orthogonalDesign(estimates);
    options.prior.name = name;
    // With 12 columns, a learnt sparsity is uniform by default, as it is for means.
    options.tauScale = 1;
    const RegressionFit fit = fitRegression(options);
    const MeansFit exact = fitMeans({.y = {12, 1, estimates}, .se = 1.0, .prior = options.prior});

    CHECK(fit.converged);
    CHECK(std::abs(fit.tau.logMean - exact.tau.logMean) < largestZScore * fit.tau.mcse);
    REQUIRE(fit.sparsity.has_value() == exact.sparsity.has_value());
    if (fit.sparsity)
      CHECK(std::abs(fit.sparsity->mean - exact.sparsity->mean) < largestZScore * fit.sparsity->mcse);
    REQUIRE(fit.coefficients.inclusion.has_value() == exact.inclusion.has_value());
    for (int j = 0; j < 12; ++j) {
      CAPTURE(j);
      const double shareError = largestZScore * 0.5 / std::sqrt(fit.convergence.minEssBulk);
      CHECK(std::abs(fit.coefficients.mean[j] - exact.mean[j]) < largestZScore * fit.coefficients.mcse[j]);
      CHECK(std::abs(fit.coefficients.lfsr[j] - exact.lfsr[j]) < shareError);
      if (exact.inclusion)
        CHECK(std::abs((*fit.coefficients.inclusion)[j] - (*exact.inclusion)[j]) < shareError);
    }
  }
}

TEST_CASE("on correlated designs, tall and wide, means agree with the textbook sampler's") {
  constexpr int batches = 40;
  constexpr int batchLength = 2500;
  for (const auto& [rows, columns] : {std::pair{30, 8}, std::pair{14, 20}}) {
    const RegressionOptions options = correlatedDesign(rows, columns);
    TextbookSampler textbook(view(options.x), view(options.y), 2, 1);
    for (int step = 0; step < batchLength; ++step) textbook.iterate();
    std::vector<std::vector<double>> batchMeans(columns + 2, std::vector<double>(batches));
    for (int step = 0; step < batches * batchLength; ++step) {
      textbook.iterate();
      for (int j = 0; j < columns; ++j)
        batchMeans[j][step / batchLength] += textbook.coefficient(j) / batchLength;
      batchMeans[columns][step / batchLength] += textbook.sigma() / batchLength;
      batchMeans[columns + 1][step / batchLength] += textbook.logTau() / batchLength;
    }

    const RegressionFit fit = fitRegression(options);
    const auto zScore = [&](int k, double mean, double mcse) {
      return std::abs(mean - average(batchMeans[k])) /
             std::sqrt(mcse * mcse + sampleVariance(batchMeans[k]) / batches);
    };
    for (int j = 0; j < columns; ++j)
      CHECK(zScore(j, fit.coefficients.mean[j], fit.coefficients.mcse[j]) < largestZScore);
    CHECK(zScore(columns, fit.sigma.mean, fit.sigma.mcse) < largestZScore);
    CHECK(zScore(columns + 1, fit.tau.logMean, fit.tau.mcse) < largestZScore);
  }
}

TEST_CASE("beside unpenalised columns, a fit with a huge tau is least squares") {
  RegressionOptions options = correlatedDesign(40, 5);
  options.expectedSignals.reset();
  options.prior.name = "normal";
  options.tau = 1e4;
  options.unpenalized = {1, 3};
  const RegressionFit fit = fitRegression(options);

  Eigen::MatrixXd x(40, 6);
  x << view(options.x), Eigen::VectorXd::Ones(40);
  const Eigen::LLT<Eigen::MatrixXd> gram(x.transpose() * x);
  const Eigen::VectorXd estimate = gram.solve(x.transpose() * view(options.y));
  // A proper prior, however wide, costs no degree of freedom. Three are lost to the flat columns.
  const double noiseVariance = (view(options.y) - x * estimate).squaredNorm() / (40 - 3 - 2);
  for (int j = 0; j < 5; ++j) {
    const double sd = std::sqrt(noiseVariance * gram.solve(Eigen::VectorXd::Unit(6, j).eval())[j]);
    CHECK(std::abs(fit.coefficients.mean[j] - estimate[j]) < largestZScore * fit.coefficients.mcse[j]);
    CHECK(fit.coefficients.sd[j] / sd == doctest::Approx(1).epsilon(0.02));
  }
  CHECK(std::abs(fit.intercept.mean - estimate[5]) < largestZScore * fit.intercept.mcse);
}
