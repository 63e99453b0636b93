#include <doctest/doctest.h>

#include <Eigen/Cholesky>
#include <cmath>

#include "farrier/simulate_sinc.hpp"
#include "kernel/evidence.hpp"
#include "kernel/relevance.hpp"
#include "model/kernel_basis.hpp"
#include "numerics/eigen.hpp"

// The relevance vector machine and the bandwidth's evidence, against the Gaussian likelihood written out in
// full.

namespace farrier::testing {
namespace {

struct Problem {
  static constexpr int n = 40;
  CurveSample sample = simulateSinc({.n = n}).train;
  Matrix inputs{n, 1, sample.x};
  Matrix columns = kernelColumns({inputs, {2.0}}, inputs);
  Projection projection = project(columns, sample.y);
  Eigen::MatrixXd x = view(columns).rowwise() - view(columns).colwise().mean();
  Eigen::VectorXd y = (view(sample.y).array() - projection.yMean) / projection.yScale;

  Eigen::LLT<Eigen::MatrixXd> covariance(const Eigen::VectorXd& v) const {
    const Eigen::MatrixXd weighted = x * v.asDiagonal();
    return Eigen::LLT<Eigen::MatrixXd>(Eigen::MatrixXd::Identity(n, n) + weighted * x.transpose());
  }

  /// With sigma at its best.
  double logLikelihood(const Eigen::VectorXd& v) const {
    const auto factor = covariance(v);
    return -factor.matrixLLT().diagonal().array().log().sum() -
           (n - 1) / 2.0 * std::log(y.dot(factor.solve(y)) / (n - 1));
  }
};

struct Solved : Problem {
  RelevanceMachine machine{projection};
  Eigen::VectorXd v = Eigen::VectorXd::Zero(n);

  Solved() {
    while (machine.step()) {
    }
    for (std::size_t i = 0; i < machine.relevant().size(); ++i)
      v[machine.relevant()[i]] = machine.variances()[i];
  }
};

}  // namespace

TEST_CASE_FIXTURE(Problem, "the ridge evidence is the likelihood at the best common variance") {
  double best = 0;
  for (double v = 1e-3; v < 1e4; v *= 1.05)
    best = std::max(best, logLikelihood(Eigen::VectorXd::Constant(n, v)));
  CHECK(best > 5);
  CHECK(std::abs(bestRidge(projection).evidence - best) < 0.03);
}

TEST_CASE_FIXTURE(Solved, "the machine is sparse, and no change of one variance raises its likelihood") {
  CHECK(machine.relevant().size() < n / 3);
  const double reached = logLikelihood(v);
  for (int k = 0; k < n; ++k) {
    for (const double other : {0.0, 0.01, 1.0, 100.0, 0.9 * v[k], 1.1 * v[k]}) {
      Eigen::VectorXd changed = v;
      changed[k] = other;
      REQUIRE(logLikelihood(changed) < reached + 1e-5);
    }
  }
}

TEST_CASE_FIXTURE(Solved, "the machine's weights, noise and draws are those of its Gaussian posterior") {
  const auto factor = covariance(v);
  const Eigen::VectorXd solved = factor.solve(y);
  CHECK(machine.noiseVariance() == doctest::Approx(y.dot(solved) / (n - 1)));
  Random random(1);
  const Matrix draws = machine.drawWeights(20'000, random);
  for (int i = 0; i < draws.columns; ++i) {
    const int k = machine.relevant()[i];
    const Eigen::VectorXd column = x.col(k);
    const double mean = v[k] * column.dot(solved);
    const double variance = machine.noiseVariance() * v[k] * (1 - v[k] * column.dot(factor.solve(column)));
    CHECK(machine.weights()[i] == doctest::Approx(mean));
    CHECK(std::abs((view(draws).col(i).array() - mean).square().mean() / variance - 1) < 0.04);
  }
}

}  // namespace farrier::testing
