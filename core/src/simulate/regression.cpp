#include <algorithm>
#include <cmath>

#include "data/columns.hpp"
#include "families/catalogue.hpp"
#include "families/classes.hpp"
#include "farrier/simulate_regression.hpp"
#include "jobs/watch.hpp"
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
    // On a log scale the usual sizes would overflow.
    const FamilyTraits& traits = definitionOf(settings.family).traits;
    for (double& value : *settings.coefficients) value /= traits.hasSigma || traits.separable ? 1 : 20;
  }
  const double count = static_cast<double>(settings.coefficients->size());
  require(count <= settings.p, "coefficients", "at most p = " + show(settings.p) + " values", count);
  for (const double value : *settings.coefficients) {
    requireWithin("coefficients", value, -largestSize, largestSize);
  }
}

/// Gives the option its default if the family takes it, and otherwise requires that it was left out.
template <class Value>
void resolveOption(Family family, const char* name, std::optional<Value>& value,
                   std::optional<Value> byDefault, double lowest, double highest) {
  if (value) requireTaken(family, name);
  if (!value && definitionOf(family).takes(name)) value = byDefault;
  if (value) requireWithin(name, *value, lowest, highest);
}

void checkNoise(SimulateRegressionSettings& settings) {
  const Family family = settings.family;
  resolveOption<double>(family, "sigma", settings.sigma, 1, 0, largestSize);
  resolveOption<double>(family, "noiseDf", settings.noiseDf, 4, fewestDf, mostDf);
  resolveOption<int>(family, "trials", settings.trials, std::nullopt, 1, 10'000);
  resolveOption<double>(family, "dispersion", settings.dispersion, 2, 1e-3, 1e6);
  resolveOption<int>(family, "classes", settings.classes, 3, 2, mostClasses);
  resolveOption<double>(family, "followUp", settings.followUp, 2, 1e-12, 1e12);
  if (settings.clusters) {
    requireTaken(family, "cluster");
    requireWithin("clusters", *settings.clusters, 1, settings.n);
    requireWithin("clusterSd", *(settings.clusterSd = settings.clusterSd.value_or(1)), 0, largestSize);
  } else if (settings.clusterSd) {
    refuse("clusterSd", phrase("left out unless `clusters` is given"), show(*settings.clusterSd));
  }
}

SimulateRegressionSettings resolve(const SimulateRegressionOptions& options) {
  const auto& [n, p, coefficients, signals, intercept, correlation, blockSize, family, sigma, noiseDf,
               testRows, seed, offset, trials, dispersion, classes, followUp, clusters, clusterSd] = options;
  require(n >= 1, "n", "at least 1", n);
  require(p >= 1, "p", "at least 1", p);
  require(testRows >= 0, "testRows", "at least 0", testRows);
  const double cells = (static_cast<double>(n) + testRows) * p;
  if (cells > mostCells)
    refuseThat(phrase("(`n` + `testRows`) × `p`"), "at most " + show(mostCells), show(cells), "too-large");
  requireWithin("intercept", intercept, -largestSize, largestSize);
  requireWithin("correlation", correlation, blockSize ? 0 : -1, 1);
  if (blockSize) require(*blockSize >= 1, "blockSize", "at least 1", *blockSize);
  SimulateRegressionSettings settings{
      n,        p,    coefficients, signals, intercept,  correlation, blockSize, family,   sigma,    noiseDf,
      testRows, seed, version(),    trials,  dispersion, classes,     followUp,  clusters, clusterSd};
  if (offset) {
    requireTaken(family, "offset");
    requireOnePerRow("offset", offset->size(), n + testRows);
    requireData("offset", *offset);
  }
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
    checkpoint();
    if (settings.blockSize) {
      if (j % *settings.blockSize == 0) shared = random.normal();
      x(row, j) = std::sqrt(rho) * shared + std::sqrt(1 - rho) * random.normal();
    } else {
      const double fresh = random.normal();
      x(row, j) = j == 0 ? fresh : rho * x(row, j - 1) + std::sqrt(1 - rho * rho) * fresh;
    }
  }
}

/// Under several linear predictors, the first has no effects and the others take the columns' in turn.
std::vector<double> spreadOverPredictors(const std::vector<double>& beta, int predictors) {
  if (predictors == 1) return beta;
  std::vector<double> all(beta.size() * predictors);
  for (std::size_t j = 0; j < beta.size(); ++j) all[(1 + j % (predictors - 1)) * beta.size() + j] = beta[j];
  return all;
}

Noise noiseOf(const SimulateRegressionSettings& settings) {
  Noise noise{.sigma = settings.sigma.value_or(1),
              .df = settings.noiseDf.value_or(0),
              .trials = static_cast<double>(settings.trials.value_or(1))};
  if (settings.dispersion) noise.own = {std::log(*settings.dispersion)};
  if (settings.classes) {
    Outcome even{.family = settings.family, .classes = *settings.classes};
    for (int k = 0; k < even.classes; ++k) even.y.push_back(k);
    noise.own = definitionOf(settings.family).nullFit(even).own;
  }
  return noise;
}

/// What the rows of a simulation, and its test rows, are drawn from.
struct Truth {
  const SimulateRegressionSettings& settings;
  std::vector<double> beta;
  std::vector<double> clusterIntercepts;
};

SimulatedRows drawRows(const Truth& truth, std::span<const double> offset, Random random) {
  const SimulateRegressionSettings& settings = truth.settings;
  const FamilyDefinition& family = definitionOf(settings.family);
  const Noise noise = noiseOf(settings);
  SimulatedRows rows{Matrix::zeros(static_cast<int>(offset.size()), settings.p)};
  if (settings.followUp) rows.status.emplace();
  if (settings.clusters) rows.cluster.emplace();
  std::vector<double> eta(truth.beta.size() / settings.p);
  for (int i = 0; i < rows.x.rows; ++i) {
    checkpointAt(i);
    drawPredictors(settings, rows.x, i, random);
    for (std::size_t k = 0; k < eta.size(); ++k) {
      eta[k] = settings.intercept + offset[i];
      for (int j = 0; j < settings.p; ++j) eta[k] += rows.x(i, j) * truth.beta[k * settings.p + j];
    }
    if (settings.clusters) {
      eta[0] += truth.clusterIntercepts[i % *settings.clusters];
      rows.cluster->push_back('c' + std::to_string(i % *settings.clusters + 1));
    }
    rows.mean.push_back(family.mean(eta, noise.own));
    double y = family.draw(eta, noise, random);
    if (settings.followUp) {
      const double end = *settings.followUp * random.exponential();
      rows.status->push_back(y <= end ? 1 : 0);
      y = std::min(y, end);
    }
    if (!std::isfinite(y + rows.mean[i])) {
      refuse("coefficients", phrase("small enough, with the `intercept`, for the outcome to be represented"),
             "a linear predictor of " + show(eta[0], 3));
    }
    rows.y.push_back(y);
  }
  return rows;
}

}  // namespace

SimulatedRegression simulateRegression(const SimulateRegressionOptions& options,
                                       const OnProgress& onProgress) {
  const Watch watch(onProgress);
  // Far from the streams of a fit's chains, which would otherwise reuse the data's draws under one seed.
  constexpr std::uint32_t firstStream = 0x51000000;
  SimulatedRegression result{.settings = resolve(options)};
  const SimulateRegressionSettings& settings = result.settings;
  result.names = columnNames(std::nullopt, settings.p);
  const int predictors = definitionOf(settings.family).predictors(settings.classes.value_or(0));
  Truth truth{settings, spreadOverPredictors(drawCoefficients(settings, Random(settings.seed, firstStream)),
                                             predictors)};
  Random ofClusters(settings.seed, firstStream + 3);
  for (int k = 0; k < settings.clusters.value_or(0); ++k)
    truth.clusterIntercepts.push_back(*settings.clusterSd * ofClusters.normal());
  result.beta = truth.beta;
  const std::vector<double> offsets =
      options.offset.value_or(std::vector<double>(settings.n + settings.testRows));
  SimulatedRows rows =
      drawRows(truth, std::span(offsets).first(settings.n), Random(settings.seed, firstStream + 1));
  result.x = std::move(rows.x);
  result.y = std::move(rows.y);
  result.mean = std::move(rows.mean);
  result.status = std::move(rows.status);
  result.cluster = std::move(rows.cluster);
  if (settings.testRows > 0)
    result.test =
        drawRows(truth, std::span(offsets).subspan(settings.n), Random(settings.seed, firstStream + 2));
  return result;
}

}  // namespace farrier
