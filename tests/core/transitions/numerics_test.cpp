#include <doctest/doctest.h>

#include "numerics/column_space.hpp"
#include "numerics/overrelaxation.hpp"
#include "numerics/polya_gamma.hpp"
#include "numerics/vectors.hpp"

using namespace farrier;

TEST_CASE("Polya-Gamma draws have the right Laplace transform, however large the tilt") {
  constexpr int count = 100000;
  const auto logCosh = [](double x) { return x + std::log1p(std::exp(-2 * x)); };
  Random random(1);
  for (const double tilt : {0.0, 1.0, -3.0, 3.2, 20.0, 1e3, 1e14}) {
    // E exp(-t omega) = cosh(z) / cosh(sqrt(z^2 + t / 2)), at a t of about 1 / E omega.
    const double z = std::abs(tilt) / 2;
    const double t = 4 * (1 + z);
    const double root = std::sqrt(z * z + t / 2);
    const double expected = std::exp(z > 50 ? -t / 2 / (root + z) : logCosh(z) - logCosh(root));
    double sum = 0;
    double squares = 0;
    for (int i = 0; i < count; ++i) {
      const double error = std::exp(-t * drawPolyaGamma(random, tilt)) - expected;
      sum += error;
      squares += square(error);
    }
    CAPTURE(tilt);
    CHECK(std::abs(sum) < 4 * std::sqrt(squares));
  }
}

TEST_CASE("the Polya-Gamma density has the right Laplace transform") {
  constexpr double step = 0.01;
  for (const double t : {0.0, 1.0, 200.0}) {
    double integral = 0;
    for (int k = -1000; k < 300; ++k) {
      const double omega = std::exp(k * step);
      integral += step * std::exp(logPolyaGammaExcess(omega) - 1 / (8 * omega) - t * omega);
    }
    CHECK(integral * std::cosh(std::sqrt(t / 2)) == doctest::Approx(1).epsilon(1e-12));
  }
}

TEST_CASE("a Polya-Gamma draw ends even when its tilt is not finite") {
  Random random(1);
  CHECK(drawPolyaGamma(random, infinity) == 0);
  CHECK(drawPolyaGamma(random, notANumber) == 0);
  CHECK(drawPolyaGamma(random, 1e300) < 1e-299);
}

TEST_CASE("overrelaxation keeps a density with two unequal modes") {
  const auto logDensity = [](double x) {
    return std::log(0.7 * normalDensity(x) + 0.9 * normalDensity(3 * (x - 3)));
  };
  Random random(1);
  double sum = 0;
  double squares = 0;
  for (int i = 0; i < 100000; ++i) {
    const double x = random.uniform() < 0.7 ? random.normal() : 3 + random.normal() / 3;
    const double step = overrelaxedStep(random, 0.6, [&](double t) { return logDensity(x + t); });
    sum += step;
    squares += square(step);
  }
  CHECK(squares > 100000);
  CHECK(std::abs(sum) < 4 * std::sqrt(squares));
}

TEST_CASE("a sum of logarithms survives a product that overflows") {
  const std::vector<double> values(300, 1e100);
  CHECK(sumLog1p(values, 10) == doctest::Approx(300 * std::log(1e101)));
}

TEST_CASE("dropping redundant rows keeps every residual sum of squares, with dependent columns") {
  Random random(1);
  Matrix x = Matrix::zeros(20, 4);
  std::vector<double> y(20);
  for (int i = 0; i < 20; ++i) {
    for (const int j : {0, 1, 3}) x(i, j) = random.normal();
    x(i, 2) = x(i, 0) - 2 * x(i, 1);
    y[i] = random.normal();
  }
  const auto squares = [&] {
    double sum = 0;
    for (int i = 0; i < x.rows; ++i) sum += square(y[i] - x(i, 0) + 2 * x(i, 1) - 3 * x(i, 2) + x(i, 3));
    return sum;
  };
  const double before = squares();
  const double dropped = dropRedundantRows(x, y);
  CHECK(x.rows == 4);
  CHECK(squares() + dropped == doctest::Approx(before).epsilon(1e-12));
}

TEST_CASE("exponentials taken together match the standard library's") {
  std::vector<double> values;
  for (int k = -7000; k <= 7000; ++k) values.push_back(k / 10.001);
  std::vector<double> powers = values;
  exponentiate(powers);
  double worst = 0;
  for (std::size_t k = 0; k < values.size(); ++k)
    worst = std::max(worst, std::abs(powers[k] / std::exp(values[k]) - 1));
  CHECK(worst < 1e-15);
  powers = {std::nan(""), -infinity};
  exponentiate(powers);
  CHECK(std::isnan(powers[0]));
  CHECK(powers[1] < 1e-300);
}
