#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>

#include "farrier/simulate_regression.hpp"
#include "numerics/eigen.hpp"
#include "numerics/moments.hpp"

using namespace farrier;

namespace {

constexpr int rows = 20'000;
/// Four standard errors of a mean of that many values whose variance is at most 2.
const double tolerance = 4 * std::sqrt(2.0 / rows);

void checkCovariance(const Matrix& x, auto expected) {
  for (int j = 0; j < x.columns; ++j) {
    for (int k = 0; k <= j; ++k) {
      CHECK(std::abs(view(x).col(j).dot(view(x).col(k)) / rows - expected(j, k)) < tolerance);
    }
  }
}

}  // namespace

TEST_CASE("autoregressive columns have correlation rho to the power of their distance") {
  checkCovariance(simulateRegression({.n = rows, .p = 4, .correlation = -0.7}).x,
                  [](int j, int k) { return std::pow(-0.7, j - k); });
}

TEST_CASE("blocks of columns are correlated within and not between") {
  checkCovariance(simulateRegression({.n = rows, .p = 5, .correlation = 0.8, .blockSize = 3}).x,
                  [](int j, int k) { return j == k ? 1 : (j / 3 == k / 3) * 0.8; });
}

TEST_CASE("the noise has the family's distribution") {
  const auto shareBeyond = [](const SimulatedRegression& data, double distance) {
    return ((view(data.y) - view(data.mean)).array().abs() > distance).cast<double>().mean();
  };
  const double band = 4 * std::sqrt(0.05 * 0.95 / rows);
  CHECK(std::abs(shareBeyond(simulateRegression({.n = rows, .p = 2, .sigma = 3}), 3 * 1.96) - 0.05) < band);
  CHECK(std::abs(shareBeyond(simulateRegression({.n = rows, .p = 2, .family = Family::studentT}), 2.776) -
                 0.05) < band);
  const auto classes = simulateRegression({.n = rows, .p = 2, .intercept = 1, .family = Family::logistic});
  CHECK(std::abs((view(classes.y) - view(classes.mean)).dot(view(classes.x).col(0))) / rows < tolerance / 2);
  CHECK(std::abs(average(classes.y) - average(classes.mean)) < tolerance / 2);
}

TEST_CASE("random signals are a fifth of the coefficients, from Student's t with 2 degrees of freedom") {
  const auto beta = simulateRegression({.n = 1, .p = rows, .signals = RandomSignals{}}).beta;
  const auto share = [&](double beyond) { return (view(beta).array().abs() > beyond).cast<double>().mean(); };
  CHECK(std::abs(share(0) - 0.2) < 4 * std::sqrt(0.16 / rows));
  CHECK(std::abs(share(2.92) - 0.02) < 4 * std::sqrt(0.02 / rows));
}

TEST_CASE("test rows follow the same model and leave the others as they were") {
  const auto data = simulateRegression({.intercept = 3, .testRows = 5});
  CHECK(data.y == simulateRegression({.intercept = 3}).y);
  CHECK(data.test->mean[4] == doctest::Approx(3 + view(data.test->x).row(4).dot(view(data.beta))));
  CHECK(data.test->x(0, 0) != data.x(0, 0));
}
