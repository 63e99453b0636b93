#include <doctest/doctest.h>

#include <cmath>

#include "families/noise_interval.hpp"
#include "farrier/model.hpp"
#include "model/draws.hpp"
#include "numerics/random.hpp"
#include "numerics/scalar.hpp"
#include "numerics/special.hpp"
#include "support/fixture.hpp"

using namespace farrier;
using doctest::Approx;
using testing::errorOf;
using Numbers = std::vector<double>;

namespace {

/// eta = 1 + slope (x - 10), where the draws of the slope are the quantiles of N(2, 0.5^2), and sigma is 3.
Model normalSlope(Family family, std::optional<double> df = {}) {
  const int count = 3999;
  Matrix slope = Matrix::zeros(count, 1);
  for (int s = 0; s < count; ++s) slope(s, 0) = 2 + 0.5 * normalQuantile((s + 1.0) / (count + 1));
  const PackedDraws draws =
      packDraws(slope, Numbers(count, 1), Numbers(family == Family::logistic ? 0 : count, 3));
  return {.kind = "regression", .names = {"x"}, .linear = LinearPredictor{family, df, {10}, 1, {2}, draws}};
}

}  // namespace

TEST_CASE("packing keeps each draw to half a step, and spends no bytes on a constant") {
  Random random(1);
  Matrix draws = Matrix::zeros(50, 2);
  for (int s = 0; s < 50; ++s) draws(s, 1) = 1e6 + random.normal();
  const PackedDraws packed = packDraws(draws, Numbers(50, 7), {});
  CHECK(packed.codes.size() == 100);
  const Matrix unpacked = unpack(packed);
  for (int s = 0; s < 50; ++s) {
    CHECK(unpacked(s, 0) == 0);
    CHECK(std::abs(unpacked(s, 1) - draws(s, 1)) < 5e-5);
    CHECK(unpacked(s, 2) == 7);
  }
}

TEST_CASE("both intervals match the closed form for a normal posterior") {
  const Prediction result = predict({normalSlope(Family::gaussian), {1, 1, {18}}, {}, 0.9});
  const double z = 1.6448536;
  CHECK(result.mean[0] == 17);
  CHECK(result.lower->at(0) == Approx(17 - 4 * z).epsilon(1e-4));
  CHECK(result.upper->at(0) == Approx(17 + 4 * z).epsilon(1e-4));
  CHECK(result.predictiveLower->at(0) == Approx(17 - 5 * z).epsilon(2e-3));
  CHECK(result.predictiveUpper->at(0) == Approx(17 + 5 * z).epsilon(2e-3));
}

TEST_CASE("Student-t noise gives the tabulated quantile where the mean is certain") {
  const Prediction result = predict({normalSlope(Family::studentT, 4), {1, 1, {10}}});
  CHECK(result.predictiveUpper->at(0) == Approx(1 + 3 * 2.776445));
}

TEST_CASE("a predictive interval crosses the gap between separated components") {
  const auto [lower, upper] = NoiseInterval({1e-3, 1e-3}, {}, 0.5)(Numbers{-5, 70});
  CHECK(lower == Approx(-5));
  CHECK(upper == Approx(70));
}

TEST_CASE("a probability is averaged over the posterior") {
  double expected = 0;
  for (double z = -8; z < 8; z += 0.01) expected += 0.01 * normalDensity(z) * logistic(5 + z);
  const Prediction result = predict({normalSlope(Family::logistic), {1, 1, {12}}});
  CHECK(1 - result.mean[0] == Approx(1 - expected).epsilon(0.01).scale(0));
  CHECK(result.lower->at(0) == Approx(logistic(5 - 1.959964)));
  CHECK(!result.predictiveLower);
}

TEST_CASE("a kernel model is evaluated on its basis, in every block of rows") {
  const Model model{.kind = "kernel",
                    .names = {"t"},
                    .kernel = KernelBasis{{2, 1, {0, 300}}, {50}},
                    .linear = LinearPredictor{.center = {0.5, 0}, .baseline = 1, .coefficients = {2, -1}}};
  Matrix x = Matrix::zeros(600, 1);
  for (int i = 0; i < x.rows; ++i) x(i, 0) = i;
  const Prediction result = predict({model, x});
  for (int i = 0; i < x.rows; i += 37) {
    CHECK(result.mean[i] == Approx(2 * std::exp(-i * i / 5000.0) - std::exp(-square(i - 300) / 5000)));
  }
}

TEST_CASE("a prediction that overflows is refused") {
  CHECK(
      errorOf([] { predict({normalSlope(Family::gaussian), {1, 1, {1e308}}}); }).ends_with("model's units."));
}
