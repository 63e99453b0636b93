#include "farrier/model_average.hpp"

#include <doctest/doctest.h>

#include <Eigen/Cholesky>
#include <cmath>

#include "averaging/zellner_siow.hpp"
#include "farrier/simulate_regression.hpp"
#include "model/draws.hpp"
#include "numerics/eigen.hpp"
#include "numerics/moments.hpp"
#include "numerics/slices.hpp"

using namespace farrier;
using doctest::Approx;
using Eigen::MatrixXd;
using Eigen::VectorXd;

namespace {

ModelAverageOptions problem(int n, int p, double correlation) {
  auto data = simulateRegression(
      {.n = n, .p = p, .coefficients = {{1, 0, -0.6, 0.4}}, .intercept = 5, .correlation = correlation});
  for (double& value : columnOf(data.x, 0)) value = 10 * value + 3;
  return {.x = data.x, .y = data.y};
}

/// Unnormalised posterior moments of all the coefficients, the intercept first.
struct Moments {
  double mass = 0;
  VectorXd first;
  VectorXd second;
  double noiseVariance = 0;
};

/// The model written out as a normal regression with a prior precision matrix, and integrated over
/// z = sqrt(n / g), which is half normal. It shares no formula with the code under test.
Moments integrateDirectly(const ModelAverageOptions& options, int forced, const std::vector<int>& chosen) {
  const int n = options.x.rows;
  const int flat = 1 + forced;
  const int size = static_cast<int>(chosen.size());
  std::vector<int> places;
  for (int k = 0; k < flat; ++k) places.push_back(k);
  for (const int j : chosen) places.push_back(1 + j);
  MatrixXd all(n, 1 + options.x.columns);
  all << VectorXd::Ones(n), view(options.x);
  const MatrixXd x = all(Eigen::seqN(0, n), places);
  const MatrixXd gram = x.transpose() * x;
  const MatrixXd cross = gram.topRightCorner(flat, size);
  const MatrixXd information = gram.bottomRightCorner(size, size) -
                               cross.transpose() * gram.topLeftCorner(flat, flat).llt().solve(cross);
  const auto rootDeterminant = [](const MatrixXd& matrix) {
    return matrix.llt().matrixLLT().diagonal().prod();
  };

  Moments sums{0, VectorXd::Zero(all.cols()), VectorXd::Zero(all.cols())};
  constexpr double step = 0.02;
  for (double logZ = -25; logZ < 3; logZ += step) {
    const double z = std::exp(logZ);
    const MatrixXd priorPrecision = information * z * z / n;
    MatrixXd precision = gram;
    precision.bottomRightCorner(size, size) += priorPrecision;
    const MatrixXd covariance = precision.llt().solve(MatrixXd::Identity(flat + size, flat + size));
    const VectorXd mean = covariance * (x.transpose() * view(options.y));
    const double rss = view(options.y).dot(view(options.y) - x * mean);
    const double weight = 2 * normalDensity(z) * z * step * rootDeterminant(priorPrecision) /
                          rootDeterminant(precision) * std::pow(rss, -(n - flat) / 2.0);
    sums.mass += weight;
    sums.noiseVariance += weight * rss / (n - flat - 2);
    sums.first(places) += weight * mean;
    sums.second(places) += weight * (mean.cwiseAbs2() + covariance.diagonal() * rss / (n - flat - 2));
  }
  return sums;
}

void checkAgreement(ModelAverageOptions options) {
  options.method = ModelSearch::enumerate;
  const ModelAverageFit exact = fitModelAverage(options);
  options.method = ModelSearch::mcmc;
  options.targetMcse = 0.002;
  const ModelAverageFit sampled = fitModelAverage(options);
  CHECK(sampled.converged);
  for (int j = 0; j < options.x.columns; ++j) {
    CAPTURE(j);
    CHECK(std::abs(sampled.coefficients.inclusion[j] - exact.coefficients.inclusion[j]) <
          4 * options.targetMcse);
    CHECK(std::abs(sampled.coefficients.mean[j] - exact.coefficients.mean[j]) <
          0.02 * exact.coefficients.sd[j]);
  }
  CHECK(sampled.bestModels[0].logBayesFactor == Approx(exact.bestModels[0].logBayesFactor));
  CHECK(std::abs(sampled.bestModels[0].probability - exact.bestModels[0].probability) <
        4 * options.targetMcse);
}

}  // namespace

TEST_CASE("Bayes factors, probabilities and moments match direct integration") {
  for (const int forced : {0, 1}) {
    ModelAverageOptions options = problem(14, 4, 0.5);
    options.sizePrior = {2, 3};
    options.bestModels = 100;
    if (forced) options.unpenalized = {0};
    const ModelAverageFit fit = fitModelAverage(options);
    REQUIRE(fit.bestModels.size() == 16 >> forced);

    const double nullMass = integrateDirectly(options, forced, {}).mass;
    Moments total{0, VectorXd::Zero(5), VectorXd::Zero(5)};
    std::vector<double> masses;
    for (const RankedModel& model : fit.bestModels) {
      const Moments moments = integrateDirectly(options, forced, model.columns);
      CHECK(model.logBayesFactor == Approx(std::log(moments.mass / nullMass)).epsilon(1e-7));
      const double prior =
          std::tgamma(2 + model.columns.size()) * std::tgamma(3 + 4 - forced - model.columns.size());
      total.mass += masses.emplace_back(prior * moments.mass);
      total.first += prior * moments.first;
      total.second += prior * moments.second;
      total.noiseVariance += prior * moments.noiseVariance;
    }
    for (int k = 0; k < masses.size(); ++k)
      CHECK(fit.bestModels[k].probability == Approx(masses[k] / total.mass));
    CHECK(fit.intercept == Approx(total.first[0] / total.mass));
    CHECK(square(fit.sigma) == Approx(total.noiseVariance / total.mass));
    for (int j = 0; j < 4; ++j) {
      const double mean = total.first[j + 1] / total.mass;
      CHECK(fit.coefficients.mean[j] == Approx(mean).epsilon(1e-7));
      CHECK(fit.coefficients.sd[j] ==
            Approx(std::sqrt(total.second[j + 1] / total.mass - mean * mean)).epsilon(1e-7));
    }
  }
}

TEST_CASE("the quadrature over g holds for any size and any fit") {
  for (const int n : {4, 30, 2000, 1'000'000}) {
    const averaging::ZellnerSiow prior(n, n - 1);
    for (const int size : {1, 2, std::min(n / 2, 500), std::min(n - 2, 1998)}) {
      for (const double unexplained : {1.0, 0.99, 0.5, 1e-3, 1e-12}) {
        double expected = -infinity;
        for (double t = -15; t < 100; t += 0.01)
          expected = logSum(expected, prior.logJoint({size, unexplained}, t));
        INFO(n, " ", size, " ", unexplained);
        CHECK(std::abs(prior.evidence({size, unexplained}).logBayesFactor - expected - std::log(0.01)) <
              1e-6);
      }
    }
  }
}

TEST_CASE("MCMC matches enumeration at p = 15") { checkAgreement(problem(40, 15, 0.8)); }

TEST_CASE("MCMC matches enumeration with more columns than rows, a duplicate and an unpenalised column") {
  ModelAverageOptions options = problem(9, 11, 0.3);
  std::ranges::copy(columnOf(options.x, 0), columnOf(options.x, 5).begin());
  options.unpenalized = {2};
  checkAgreement(options);
}

TEST_CASE("duplicated columns share their inclusion, and no model has both or more than n - 2") {
  ModelAverageOptions options = problem(6, 7, 0);
  std::ranges::copy(columnOf(options.x, 0), columnOf(options.x, 5).begin());
  const ModelAverageFit fit = fitModelAverage(options);
  CHECK(fit.coefficients.inclusion[0] == Approx(fit.coefficients.inclusion[5]));
  CHECK(fit.sizeProbability.size() == 5);
  CHECK(fit.visits == (1 + 7 + 21 + 35 + 35) - (1 + 5 + 10));
}

TEST_CASE("the saved draws have the posterior's moments") {
  ModelAverageOptions options = problem(25, 5, 0.6);
  options.unpenalized = {1};
  std::vector<std::vector<double>> pooled(7);
  ModelAverageFit fit;
  for (options.seed = 1; options.seed <= 100; ++options.seed) {
    fit = fitModelAverage(options);
    const Matrix draws = unpack(*fit.model.linear->draws);
    for (int k = 0; k < 7; ++k)
      pooled[k].insert(pooled[k].end(), columnOf(draws, k).begin(), columnOf(draws, k).end());
  }
  const double count = static_cast<double>(pooled[0].size());
  for (int j = 0; j < 5; ++j) {
    CHECK(std::abs(average(pooled[j]) - fit.coefficients.mean[j]) <
          4 * fit.coefficients.sd[j] / std::sqrt(count));
    CHECK(std::sqrt(sampleVariance(pooled[j])) == Approx(fit.coefficients.sd[j]).epsilon(0.03).scale(0));
  }
  CHECK(sampleVariance(pooled[5]) == Approx(square(fit.sigma) / 25).epsilon(0.03).scale(0));
  CHECK((2 * view(pooled[6])).array().exp().mean() == Approx(square(fit.sigma)).epsilon(0.01).scale(0));
}
