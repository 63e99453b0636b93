#include <algorithm>
#include <cmath>

#include "data/columns.hpp"
#include "farrier/simulate_regression.hpp"
#include "numerics/random.hpp"
#include "numerics/scalar.hpp"
#include "support/checks.hpp"

namespace farrier {
namespace {

constexpr double mostCells = 5e7;
constexpr double largestSize = 1e50;
/// Below this, a draw from Student's t can overflow.
constexpr double fewestDf = 0.5;
constexpr double mostDf = 1e6;

void checkCoefficients(SimulateRegressionSettings& settings) {
  if (settings.signals) {
    if (settings.coefficients) refuse("signals", phrase("left out when `coefficients` are given"), "both");
    requireWithin("signals.share", settings.signals->share, 0, 1);
    requireWithin("signals.size", settings.signals->size, 0, largestSize);
    requireWithin("signals.df", settings.signals->df, fewestDf, mostDf);
    return;
  }
  if (!settings.coefficients) {
    settings.coefficients = std::vector<double>{2, 2, 2, 2, 2, 2, 2, 2, 5, 20};
    if (settings.p < settings.coefficients->size()) settings.coefficients->resize(settings.p);
  }
  const double count = static_cast<double>(settings.coefficients->size());
  require(count <= settings.p, "coefficients", "at most p = " + show(settings.p) + " values", count);
  for (const double value : *settings.coefficients) {
    requireWithin("coefficients", value, -largestSize, largestSize);
  }
}

void checkNoise(SimulateRegressionSettings& settings) {
  if (settings.family != Family::logistic) {
    requireWithin("sigma", *(settings.sigma = settings.sigma.value_or(1)), 0, largestSize);
  } else if (settings.sigma) {
    refuse("sigma", "left out under the logistic family", show(*settings.sigma));
  }
  if (settings.family == Family::studentT) {
    requireWithin("noiseDf", *(settings.noiseDf = settings.noiseDf.value_or(4)), fewestDf, mostDf);
  } else if (settings.noiseDf) {
    refuse("noiseDf", "left out unless the family is student-t", show(*settings.noiseDf));
  }
}

SimulateRegressionSettings resolve(const SimulateRegressionOptions& options) {
  const auto& [n, p, coefficients, signals, intercept, correlation, blockSize, family, sigma, noiseDf,
               testRows, seed] = options;
  require(n >= 1, "n", "at least 1", n);
  require(p >= 1, "p", "at least 1", p);
  require(testRows >= 0, "testRows", "at least 0", testRows);
  const double cells = (static_cast<double>(n) + testRows) * p;
  if (cells > mostCells)
    refuseThat(phrase("(`n` + `testRows`) × `p`"), "at most " + show(mostCells), show(cells), "too-large");
  requireWithin("intercept", intercept, -largestSize, largestSize);
  requireWithin("correlation", correlation, blockSize ? 0 : -1, 1);
  if (blockSize) require(*blockSize >= 1, "blockSize", "at least 1", *blockSize);
  SimulateRegressionSettings settings{n,           p,         coefficients, signals, intercept,
                                      correlation, blockSize, family,       sigma,   noiseDf,
                                      testRows,    seed,      version()};
  checkCoefficients(settings);
  checkNoise(settings);
  return settings;
}

std::vector<double> drawCoefficients(const SimulateRegressionSettings& settings, Random random) {
  std::vector<double> beta = settings.coefficients.value_or(std::vector<double>{});
  beta.resize(settings.p);
  if (!settings.signals) return beta;
  const auto [share, size, df] = *settings.signals;
  for (double& value : beta) value = random.uniform() < share ? size * random.studentT(df) : 0;
  return beta;
}

void drawPredictors(const SimulateRegressionSettings& settings, Matrix& x, int row, Random& random) {
  const double rho = settings.correlation;
  double shared = 0;
  for (int j = 0; j < x.columns; ++j) {
    if (settings.blockSize) {
      if (j % *settings.blockSize == 0) shared = random.normal();
      x(row, j) = std::sqrt(rho) * shared + std::sqrt(1 - rho) * random.normal();
    } else {
      const double fresh = random.normal();
      x(row, j) = j == 0 ? fresh : rho * x(row, j - 1) + std::sqrt(1 - rho * rho) * fresh;
    }
  }
}

SimulatedRows drawRows(const SimulateRegressionSettings& settings, std::span<const double> beta, int count,
                       Random random) {
  SimulatedRows rows{Matrix::zeros(count, settings.p), std::vector<double>(count),
                     std::vector<double>(count)};
  for (int i = 0; i < count; ++i) {
    drawPredictors(settings, rows.x, i, random);
    double eta = settings.intercept;
    for (int j = 0; j < settings.p; ++j) eta += rows.x(i, j) * beta[j];
    if (settings.family == Family::logistic) {
      rows.mean[i] = logistic(eta);
      rows.y[i] = random.uniform() < rows.mean[i] ? 1 : 0;
    } else {
      rows.mean[i] = eta;
      rows.y[i] =
          eta + *settings.sigma * (settings.noiseDf ? random.studentT(*settings.noiseDf) : random.normal());
    }
  }
  return rows;
}

}  // namespace

SimulatedRegression simulateRegression(const SimulateRegressionOptions& options) {
  // Far from the streams of a fit's chains, which would otherwise reuse the data's draws under one seed.
  constexpr std::uint32_t firstStream = 0x51000000;
  SimulatedRegression result{.settings = resolve(options)};
  const SimulateRegressionSettings& settings = result.settings;
  result.names = columnNames(std::nullopt, settings.p);
  result.beta = drawCoefficients(settings, Random(settings.seed, firstStream));
  SimulatedRows rows = drawRows(settings, result.beta, settings.n, Random(settings.seed, firstStream + 1));
  result.x = std::move(rows.x);
  result.y = std::move(rows.y);
  result.mean = std::move(rows.mean);
  if (settings.testRows > 0) {
    result.test = drawRows(settings, result.beta, settings.testRows, Random(settings.seed, firstStream + 2));
  }
  return result;
}

}  // namespace farrier
