#include "farrier/lasso.hpp"

#include <doctest/doctest.h>

#include <cmath>

#include "farrier/simulate_regression.hpp"
#include "numerics/eigen.hpp"
#include "numerics/moments.hpp"
#include "numerics/slices.hpp"
#include "support/fixture.hpp"

using namespace farrier;
using doctest::Approx;
using namespace farrier::testing;

namespace {

LassoOptions fixtureProblem(const std::string& family) {
  const std::vector<Row> rows = readFixture("lasso/data.csv");
  Matrix x{static_cast<int>(rows.size()), 40};
  for (int j = 1; j <= x.columns; ++j) {
    for (const double value : numericColumn(rows, "x" + std::to_string(j))) x.values.push_back(value);
  }
  return {.x = x,
          .y = numericColumn(rows, family),
          .family = family == "gaussian" ? Family::gaussian : Family::logistic};
}

/// The largest violation anywhere on the path of the conditions that define the lasso, per unit of sd(y).
double worstViolation(const LassoOptions& options) {
  const LassoPath path = fitLasso(options).path;
  const auto x = view(options.x);
  double worst = 0;
  for (int step = 0; step < path.penalty.size(); ++step) {
    Eigen::VectorXd beta = Eigen::VectorXd::Zero(x.cols());
    for (int k = 0; k < path.columns.size(); ++k) beta[path.columns[k]] = path.coefficients(step, k);
    Eigen::VectorXd mean = (x * beta).array() + path.intercept[step];
    if (options.family == Family::logistic) mean = mean.unaryExpr(&logistic);
    const Eigen::VectorXd residual = view(options.y) - mean;
    REQUIRE(residual.allFinite());
    worst = std::max(worst, std::abs(residual.mean()));
    for (int j = 0; j < x.cols(); ++j) {
      const Eigen::VectorXd centered = x.col(j).array() - x.col(j).mean();
      const double slope = centered.normalized().dot(residual) / std::sqrt(x.rows());
      const double penalty = path.penalty[step];
      worst = std::max(worst, beta[j] == 0 ? std::abs(slope) - penalty
                                           : std::abs(slope - std::copysign(penalty, beta[j])));
    }
  }
  return worst / std::sqrt(sampleVariance(options.y));
}

}  // namespace

TEST_CASE("the optimality conditions hold along the path") {
  for (const Family family : {Family::gaussian, Family::logistic}) {
    for (const auto& [n, p, rho] : {std::tuple{200, 20, 0.5}, {40, 300, 0.5}, {50, 50, 0.99}, {60, 1, 0.0}}) {
      CAPTURE(p);
      const auto data = simulateRegression({.n = n, .p = p, .correlation = rho, .family = family});
      CHECK(worstViolation({.x = data.x, .y = data.y, .family = family, .penalty = 0.1}) < 1e-5);
    }
  }
}

TEST_CASE("they hold with duplicated columns, and after one long jump to no penalty") {
  auto data = simulateRegression({.n = 30, .p = 200});
  std::ranges::copy(columnOf(data.x, 9), columnOf(data.x, 20).begin());
  CHECK(worstViolation({.x = data.x, .y = data.y, .penalty = 1e-6, .pathRatio = 1e-5}) < 1e-5);
  CHECK(worstViolation({.x = data.x, .y = data.y, .penalty = 0, .pathLength = 2, .pathRatio = 0.9}) < 1e-5);
}

TEST_CASE("penalties and coefficients match glmnet's") {
  for (const Row& row : readFixture("lasso/glmnet.csv")) {
    INFO(row.at("family"), " ", row.at("variant"), " ", row.at("step"));
    LassoOptions options = fixtureProblem(row.at("family"));
    options.standardize = row.at("variant") != "raw";
    if (row.at("variant") == "unpenalized") options.unpenalized = {"x3", 6};
    options.penalty = std::stod(row.at("penalty"));
    options.tolerance = 1e-20;
    const LassoFit fit = fitLasso(options);
    CHECK(fit.path.penalty[std::stoi(row.at("step")) - 1] == Approx(fit.penalty).epsilon(1e-6).scale(0));
    CHECK(fit.intercept == Approx(std::stod(row.at("intercept"))).epsilon(1e-6));
    for (int j = 0; j < options.x.columns; ++j) {
      const double expected = std::stod(row.at(fit.coefficients.name[j]));
      CHECK(fit.coefficients.estimate[j] == Approx(expected).epsilon(1e-6));
      CHECK((fit.coefficients.estimate[j] == 0) == (expected == 0));
    }
  }
}

TEST_CASE("leave-one-out errors and both rules match glmnet's") {
  const std::vector<Row> rows = readFixture("lasso/glmnet-validation.csv");
  constexpr int length = 12;
  for (const int first : {0, length}) {
    LassoOptions options = fixtureProblem(rows[first].at("family"));
    options.folds = options.x.rows;
    options.pathLength = length;
    options.rule = PenaltyRule::oneStandardError;
    const LassoFit fit = fitLasso(options);
    const double devianceRatio = options.family == Family::logistic ? 2 : 1;
    for (int k = 0; k < length; ++k) {
      CHECK(fit.validation->error[k] * devianceRatio ==
            Approx(std::stod(rows[first + k].at("error"))).epsilon(1e-4));
      CHECK(fit.validation->se[k] * devianceRatio ==
            Approx(std::stod(rows[first + k].at("se"))).epsilon(1e-4));
    }
    CHECK(fit.validation->minimum == Approx(std::stod(rows[first].at("minimum"))));
    CHECK(fit.penalty == Approx(std::stod(rows[first].at("oneStandardError"))));
  }
}

TEST_CASE("the path starts where the first column enters") {
  const LassoPath path = fitLasso(fixtureProblem("binomial")).path;
  CHECK(path.nonzero[0] == 0);
  CHECK(path.nonzero[1] > 0);
}

TEST_CASE("the lasso is the same in other units") {
  LassoOptions options = fixtureProblem("gaussian");
  const LassoFit fit = fitLasso(options);
  for (double& value : options.y) value = 1e80 * (value + 1e5);
  for (double& value : columnOf(options.x, 1)) value *= 1e-60;
  const LassoFit scaled = fitLasso(options);
  CHECK(scaled.penalty / 1e80 == Approx(fit.penalty));
  CHECK(scaled.coefficients.estimate[1] / 1e140 == Approx(fit.coefficients.estimate[1]));
  CHECK(scaled.validation->se[50] / 1e160 == Approx(fit.validation->se[50]));
}
