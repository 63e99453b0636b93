#include <doctest/doctest.h>

#include "farrier/covariance.hpp"
#include "farrier/error.hpp"
#include "farrier/simulate_returns.hpp"
#include "numerics/scalar.hpp"
#include "support.hpp"

namespace farrier::testing {
namespace {

Matrix blanked(Matrix x, double share, Seed seed) {
  Random random(seed, 1);
  for (double& value : x.values) value = random.uniform() < share ? notANumber : value;
  return x;
}

CovarianceFit fitGaps(const Matrix& x, CovarianceMethod method) {
  CovarianceOptions options{.x = x, .method = method, .missing = GapRule::estimate};
  if (method == CovarianceMethod::modelAverage) options.iterations = 20'000;
  if (method == CovarianceMethod::horseshoe) options.targetEss = 100;
  return fitCovariance(options);
}

void forEveryMethod(auto check) {
  for (int method = 0; method < namesOf(CovarianceMethod{}).size(); ++method) {
    INFO(std::string(namesOf(CovarianceMethod{})[method]));
    check(static_cast<CovarianceMethod>(method));
  }
}

/// Least squares of the second column on the first, over the rows that have both.
struct Line {
  explicit Line(const Matrix& x) {
    for (int i = 0; i < x.rows; ++i) {
      if (std::isnan(x(i, 1))) continue;
      const double first = x(i, 0) - meanX;
      const double second = x(i, 1) - meanY;
      meanX += first / ++count;
      meanY += second / count;
      xx += first * (x(i, 0) - meanX);
      xy += first * (x(i, 1) - meanY);
      yy += second * (x(i, 1) - meanY);
    }
  }
  double at(double x) const { return meanY + xy / xx * (x - meanX); }
  /// Of Student's t on count - 2 degrees of freedom.
  double predictiveVariance(double x) const {
    return (yy - xy * xy / xx) / (count - 4) * (1 + 1 / count + square(x - meanX) / xx);
  }

  double count = 0, meanX = 0, meanY = 0, xx = 0, xy = 0, yy = 0;
};

/// The second column is missing wherever the first is large, so its observed values are a biased sample.
Matrix truncatedPair(int rows, double rho) {
  Matrix x = chainRows(rows, 2, rho, 1);
  for (int i = 0; i < rows; ++i) x(i, 1) = x(i, 0) > 0.3 ? notANumber : x(i, 1);
  return x;
}

}  // namespace

TEST_CASE("with gaps in one column, EM reaches the closed form of Anderson (1957)") {
  const Matrix x = truncatedPair(200, 0.8);
  const Line line(x);
  const CovarianceFit fit = fitGaps(x, CovarianceMethod::sample);
  CHECK(std::abs(fit.mean[1] - line.at(fit.mean[0])) < 1e-3);
  CHECK(std::abs(fit.covariance(0, 1) / fit.covariance(0, 0) - line.xy / line.xx) < 1e-3);
  CHECK(fit.mean[1] - line.meanY > 0.3);
  CHECK(fit.warnings.empty());
}

TEST_CASE("the horseshoe's filled cells have the predictive distribution of a regression") {
  // The slope is some forty standard errors from 0, where the horseshoe is as good as flat.
  const Matrix x = truncatedPair(30, 0.998);
  const Line line(x);
  const FilledCells cells = *fitCovariance({.x = x, .targetEss = 4000, .missing = GapRule::estimate}).filled;
  REQUIRE(cells.row.size() == 30 - line.count);
  for (int k = 0; k < cells.row.size(); ++k) {
    const double se = std::sqrt(line.predictiveVariance(x(cells.row[k], 0)));
    CHECK(std::abs(cells.mean[k] - line.at(x(cells.row[k], 0))) < 0.1 * se);
    CHECK(std::abs(cells.se[k] / se - 1) < 0.05);
  }
}

TEST_CASE("with hardly a complete row, every method fills cells well and its intervals cover") {
  const Matrix truth = simulateReturns({.n = 80, .p = 12, .sectors = 2}).train;
  const Matrix x = blanked(truth, 0.25, 1);
  forEveryMethod([&](CovarianceMethod method) {
    const CovarianceFit fit = fitGaps(x, method);
    const FilledCells& cells = *fit.filled;
    double error = 0, errorOfMeans = 0, covered = 0;
    for (int k = 0; k < cells.row.size(); ++k) {
      REQUIRE(std::isnan(x(cells.row[k], cells.column[k])));
      const double value = truth(cells.row[k], cells.column[k]);
      error += square(value - cells.mean[k]);
      errorOfMeans += square(value - fit.mean[cells.column[k]]);
      covered += cells.lower[k] < value && value < cells.upper[k] ? 1 : 0;
    }
    CHECK(std::sqrt(error / errorOfMeans) < 0.5);
    // Three standard errors of a proportion from 240 cells.
    CHECK(std::abs(covered / cells.row.size() - 0.95) < 0.042);
  });
}

TEST_CASE("filled cells follow a change of units") {
  const Matrix x = blanked(chainRows(40, 3, 0.7, 1), 0.15, 1);
  Matrix moved = x;
  for (double& value : moved.values) value = 1000 * value + 5;
  const FilledCells before = *fitGaps(x, CovarianceMethod::lassoCholesky).filled;
  const FilledCells after = *fitGaps(moved, CovarianceMethod::lassoCholesky).filled;
  for (int k = 0; k < before.row.size(); ++k) {
    CHECK(std::abs(after.mean[k] - 1000 * before.mean[k] - 5) < 1e-3);
    CHECK(std::abs(after.se[k] - 1000 * before.se[k]) < 1e-3);
  }
}

TEST_CASE("columns that are never observed together, and an empty row, draw warnings") {
  Matrix x = chainRows(30, 3, 0.7, 1);
  for (int i = 0; i < x.rows; ++i) x(i, i % 2) = notANumber;
  x(0, 1) = x(0, 2) = notANumber;
  forEveryMethod([&](CovarianceMethod method) {
    const CovarianceFit fit = fitGaps(x, method);
    for (const char* code : {"seldom-together", "nothing-observed"}) {
      CHECK(std::ranges::count(fit.warnings, code, &Warning::code) == 1);
    }
  });
}

TEST_CASE("gaps are refused unless asked for, as are a nearly empty column and a copied one") {
  Matrix x = blanked(chainRows(30, 3, 0.5, 1), 0.1, 1);
  CHECK_THROWS_AS(fitCovariance({.x = x}), Error);
  for (int i = 1; i < x.rows; ++i) x(i, 2) = 2 * x(i, 0);
  x(0, 2) = notANumber;
  CHECK_THROWS_WITH(fitGaps(x, CovarianceMethod::sample), doctest::Contains("perfectly correlated"));
  for (int i = 4; i < x.rows; ++i) x(i, 2) = notANumber;
  CHECK_THROWS_WITH(fitGaps(x, CovarianceMethod::sample), doctest::Contains("\"x3\""));
}

}  // namespace farrier::testing
