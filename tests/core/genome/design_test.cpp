#include <doctest/doctest.h>

#include <Eigen/Cholesky>

#include "designs/correlations.hpp"
#include "designs/gram.hpp"
#include "genome/cholesky.hpp"
#include "numerics/outer_product.hpp"
#include "regression/schedule.hpp"

using namespace farrier;

namespace {

Eigen::MatrixXf normalMatrix(int rows, int columns, Random& random) {
  Eigen::MatrixXf matrix(rows, columns);
  for (float& value : matrix.reshaped()) value = static_cast<float>(random.normal());
  return matrix;
}

}  // namespace

// The transitions have Geweke's test on `GramDesign`, so a design that takes the same path is right too.
TEST_CASE("a chain on correlations in single precision follows one on cross products") {
  constexpr int size = 13;
  Matrix wide = Matrix::zeros(size, size);
  NarrowGram narrow(size);
  std::vector<double> xty;
  for (int j = 0; j < size; ++j) {
    for (int k = 0; k < size; ++k)
      wide(k, j) = narrow.column(j)[k] = static_cast<float>(std::pow(-0.9, std::abs(j - k)));
    xty.push_back(6 * wide(4, j) + 0.1 * std::sin(j));
  }
  for (const bool tauIsFixed : {false, true}) {
    const RegressionProblem problem{
        .x = {size, size}, .observations = 200, .tauScale = 0.3, .tauIsFixed = tauIsFixed, .warmup = 5};
    State exact(problem, Random(1));
    State rounded(problem, Random(1));
    GramDesign onWide(wide, xty, 200);
    CorrelationDesign onNarrow(narrow, xty, 200);
    Schedule<GramDesign> exactSchedule(exact);
    Schedule<CorrelationDesign> roundedSchedule(rounded);
    for (int iteration = 1; iteration <= 8; ++iteration) {
      exactSchedule.iterate(exact, onWide, iteration);
      roundedSchedule.iterate(rounded, onNarrow, iteration);
    }
    for (int j = 0; j < size; ++j) CHECK(std::abs(rounded.beta[j] - exact.beta[j]) < 1e-3);
    CHECK(rounded.tau == doctest::Approx(exact.tau).epsilon(1e-3));
    CHECK(onNarrow.fittedSquares(rounded.beta) ==
          doctest::Approx(narrow.quadratic(rounded.beta)).epsilon(1e-4));
    const double tracked = onNarrow.residualSquares();
    onNarrow.refresh(rounded.beta);
    CHECK(tracked == doctest::Approx(onNarrow.residualSquares()).epsilon(1e-5));
    CHECK(tracked == doctest::Approx(onWide.residualSquares()).epsilon(1e-4));
  }
}

TEST_CASE("tiled products and factors are Eigen's, at sizes that tiles do not divide") {
  Random random(1);
  for (const int size : {1, 7, 8, 9, 37, 141}) {
    const Eigen::MatrixXf a = normalMatrix(size, 300, random);
    const Eigen::MatrixXd product = a.cast<double>() * a.cast<double>().transpose();
    Eigen::MatrixXf tiled = Eigen::MatrixXf::Zero(size, size);
    addOuterProduct(a, 1, tiled);
    const auto gap = [&](const Eigen::MatrixXd& expected) {
      return Eigen::MatrixXd((tiled.cast<double>() - expected).triangularView<Eigen::Lower>())
          .cwiseAbs()
          .maxCoeff();
    };
    CHECK(gap(product) < 1e-3);
    REQUIRE(genome::factorInPlace(tiled));
    CHECK(gap(product.llt().matrixL()) < 1e-4);
  }
  Eigen::MatrixXf indefinite = Eigen::MatrixXf::Identity(20, 20);
  indefinite(19, 3) = 1.1F;
  CHECK(!genome::factorInPlace(indefinite));
}
