#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <string>

#include "farrier/simulate_sinc.hpp"
#include "kernel/stages.hpp"
#include "numerics/random.hpp"
#include "numerics/scalar.hpp"

namespace farrier::testing {
namespace {

using enum KernelMethod;
using doctest::Approx;
using doctest::Contains;

Matrix asColumn(const std::vector<double>& values) { return {static_cast<int>(values.size()), 1, values}; }

double rmse(const std::vector<double>& estimate, const std::vector<double>& truth) {
  double sum = 0;
  for (std::size_t i = 0; i < truth.size(); ++i) sum += square(estimate[i] - truth[i]);
  return std::sqrt(sum / static_cast<double>(truth.size()));
}

bool warns(const KernelFit& fit, const std::string& code) {
  return std::ranges::count(fit.warnings, code, &Warning::code) > 0;
}

void forEachMethod(auto check) {
  for (const KernelMethod method : {horseshoe, rvm}) {
    INFO(std::string(namesOf(method)[static_cast<int>(method)]));
    check(method);
  }
}

/// Inputs uniform on the unit cube, and noise of 0.1 about `curve` of the first two.
struct Surface {
  Matrix x;
  std::vector<double> y;
  std::vector<double> truth;

  Surface(int rows, int columns, auto curve) : x(Matrix::zeros(rows, columns)) {
    Random random(1);
    for (double& value : x.values) value = random.uniform();
    for (int i = 0; i < rows; ++i) {
      truth.push_back(curve(x(i, 0), x(i, std::min(1, columns - 1))));
      y.push_back(truth.back() + 0.1 * random.normal());
    }
  }
};

}  // namespace

TEST_CASE("with default settings both methods come within 0.12 of the sinc curve, inside their bands") {
  forEachMethod([](KernelMethod method) {
    constexpr int sets = 4;
    double error = 0;
    double covered = 0;
    for (Seed seed = 1; seed <= sets; ++seed) {
      const auto [train, test, settings] = simulateSinc({.seed = seed});
      const KernelFit fit = fitKernel({.x = asColumn(train.x), .y = train.y, .method = method});
      CHECK(fit.warnings.empty());
      CHECK(std::abs(fit.sigma - 0.15) < 0.04);
      const Prediction curve = predict({fit.model, asColumn(test.x)});
      error += rmse(curve.mean, test.truth) / sets;
      for (int i = 0; i < 100; ++i)
        covered += (*curve.lower)[i] < test.truth[i] && test.truth[i] < (*curve.upper)[i];
    }
    CHECK(error < 0.12);
    // The machine's bands leave out its doubt about which kernels to keep.
    CHECK(covered / (100 * sets) > (method == horseshoe ? 0.85 : 0.6));
  });
}

TEST_CASE("the intercept, weights, centres and bandwidth spell out the fitted curve") {
  const CurveSample data = simulateSinc({.n = 30}).train;
  forEachMethod([&](KernelMethod method) {
    const KernelFit fit = fitKernel({.x = asColumn(data.x), .y = data.y, .method = method, .bandwidth = 2.0});
    double sum = fit.intercept;
    for (int k = 0; k < fit.centers.rows; ++k)
      sum += fit.weights[k] * std::exp(-square(data.x[9] - fit.centers(k, 0)) / 8);
    CHECK(fit.fitted.mean[9] == Approx(sum));
  });
}

TEST_CASE("the default bandwidth follows the curve's wavelength") {
  const auto widthFor = [](double frequency) {
    const Surface data(150, 1, [&](double a, double) { return std::sin(frequency * a); });
    return planKernel({data.x, data.y}).basis.widths[0] * frequency;
  };
  for (const double frequency : {10, 30, 90})
    CHECK(std::abs(std::log(widthFor(frequency) / 1.5)) < std::log(2.5));
}

TEST_CASE("a surface is fitted, and a column that does not matter gets a far wider bandwidth") {
  const Surface data(150, 3, [](double a, double b) { return std::sin(6 * a) * std::cos(4 * b); });
  const KernelFit fit = fitKernel({.x = data.x, .y = data.y, .method = rvm});
  CHECK(rmse(fit.fitted.mean, data.truth) < 0.06);
  CHECK(fit.bandwidth[2] > 4 * std::max(fit.bandwidth[0], fit.bandwidth[1]));
}

TEST_CASE("the median rule gives exp(-d^2 / median d^2)") {
  const KernelPlan plan =
      planKernel({.x = asColumn({0, 1, 4}), .y = {1, 2, 4}, .bandwidth = BandwidthRule::median});
  CHECK(2 * square(plan.basis.widths[0]) == Approx(9));
}

TEST_CASE("other units and origins give the same curve") {
  CurveSample data = simulateSinc({.n = 60}).train;
  const KernelFit before = fitKernel({.x = asColumn(data.x), .y = data.y, .method = rvm});
  for (double& x : data.x) x = 1e6 + 1000 * x;
  for (double& y : data.y) y = 5 - y / 1000;
  const KernelFit after = fitKernel({.x = asColumn(data.x), .y = data.y, .method = rvm});
  const auto widthOf = [](const KernelFit& fit) {
    return fit.bandwidth[0] * (fit.warp ? fit.warp->scale[0] : 1);
  };
  CHECK(widthOf(after) == Approx(1000 * widthOf(before)));
  CHECK(1000 * (5 - after.fitted.mean[30]) == Approx(before.fitted.mean[30]));
}

TEST_CASE("many rows share a bounded number of evenly spread kernels") {
  const CurveSample data = simulateSinc({.n = 5000}).train;
  const KernelOptions options{.x = asColumn(data.x), .y = data.y, .method = rvm, .maxCenters = 33};
  const Matrix centers = planKernel(options).basis.centers;
  REQUIRE(centers.rows == 33);
  for (int k = 1; k < 33; ++k) CHECK(centers(k, 0) - centers(k - 1, 0) == Approx(1.25).epsilon(0.05));
  CHECK(rmse(fitKernel(options).fitted.mean, data.truth) < 0.02);
}

/// The horseshoe's default is narrower than this, which gives up some fit for honest bands.
static KernelFit fitAtBestWidth(const std::vector<double>& x, const std::vector<double>& y,
                                KernelMethod method) {
  KernelOptions options{.x = asColumn(x), .y = y, .method = rvm};
  options.bandwidth = fitKernel(options).bandwidth;
  options.method = method;
  return fitKernel(options);
}

TEST_CASE("duplicate inputs share a kernel, and their spread sets the noise") {
  std::vector<double> x;
  std::vector<double> y;
  for (int i = 0; i < 40; ++i) {
    x.push_back(i % 5);
    y.push_back(square(i % 5) + (i % 2 == 0 ? 0.5 : -0.5));
  }
  CHECK(planKernel({asColumn(x), y}).basis.centers.rows == 5);
  forEachMethod([&](KernelMethod method) {
    const KernelFit fit = fitAtBestWidth(x, y, method);
    CHECK(std::abs(fit.fitted.mean[3] - 9) < 0.4);
    CHECK(std::abs(fit.sigma - 0.53) < 0.1);
  });
}

TEST_CASE("an exact curve with a repeated row is interpolated, with a warning") {
  CurveSample data = simulateSinc({.n = 40, .sigma = 0}).train;
  data.x.push_back(data.x[0]);
  data.y.push_back(data.y[0]);
  forEachMethod([&](KernelMethod method) {
    const KernelFit fit = fitAtBestWidth(data.x, data.y, method);
    CHECK(rmse(fit.fitted.mean, data.y) < 1e-3);
    CHECK(warns(fit, "interpolates"));
  });
}

TEST_CASE("where no kernel helps, the machine gives the mean") {
  const KernelFit fit = fitKernel({.x = asColumn({0, 0, 1, 1}), .y = {1, 3, 1, 3}, .method = rvm});
  CHECK(fit.fitted.mean == std::vector<double>(4, 2));
  CHECK(fit.fitted.upper->at(0) > 3);
}

TEST_CASE("a constant column is named and ignored, whatever its value later") {
  const CurveSample data = simulateSinc({.n = 40}).train;
  Matrix x{40, 2, data.x};
  x.values.resize(80, 7);
  const KernelFit fit = fitKernel({.x = x, .y = data.y, .method = rvm});
  CHECK(warns(fit, "constant-columns"));
  CHECK(predict({fit.model, {1, 2, {data.x[5], -1000}}}).mean[0] == Approx(fit.fitted.mean[5]));
}

TEST_CASE("unusable inputs and options are refused") {
  const Matrix x = asColumn({1, 2, 3});
  const std::vector<double> y{1, 4, 2};
  CHECK_THROWS_WITH(fitKernel({asColumn({2, 2, 2}), y}), Contains("at least two different points"));
  CHECK_THROWS_WITH(fitKernel({.x = x, .y = y, .bandwidth = 0.0}), Contains("bandwidth must be"));
  CHECK_THROWS_WITH(fitKernel({.x = x, .y = y, .bandwidth = std::vector{1.0, 2.0}}), Contains("a list of 2"));
  CHECK_THROWS_WITH(fitKernel({.x = x, .y = y, .method = rvm, .chains = 2}), Contains("does not sample"));
}

}  // namespace farrier::testing
