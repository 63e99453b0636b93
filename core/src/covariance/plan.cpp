#include <algorithm>
#include <array>
#include <cmath>

#include "covariance/data.hpp"
#include "covariance/graph.hpp"
#include "data/columns.hpp"
#include "farrier/covariance.hpp"
#include "support/checks.hpp"

namespace farrier {
namespace {

using enum CovarianceMethod;

/// With fewer, a variance has no posterior mean.
constexpr int fewestRows = 4;
constexpr int mostColumns = 500;
constexpr int searches = 4;
/// Below this, a precision would overflow.
constexpr double leastScale = 1e-100;

void requireSize(const CovarianceOptions& options) {
  const bool graphs = options.method == modelAverage;
  const int most = graphs ? VertexSet::capacity : mostColumns;
  if (options.x.columns > most) {
    refuse("x", "at most " + show(most) + " columns wide" + (graphs ? " under \"model-average\"" : ""),
           show(options.x.columns), "too-large");
  }
  requireData("x", options.x);
  if (options.x.rows < fewestRows) {
    refuse("x", "at least " + show(fewestRows) + " rows long", show(options.x.rows), "invalid-data");
  }
}

void requireDistinctColumns(const CovarianceData& data) {
  if (!data.scaling.constant.empty()) {
    throw Error("invalid-data", "Every row has the same value of " +
                                    listNames(data.scaling.constant, data.names) +
                                    ", so the covariance has no inverse. Leave out constant columns.");
  }
  const Matrix correlation = data.correlation();
  for (int j = 0; j < correlation.columns; ++j) {
    if (!(data.scaling.scale[j] >= leastScale)) {
      refuseThat("The standard deviation of " + listNames(std::array{j}, data.names),
                 "at least 1e-100 (change its units)", show(data.scaling.scale[j]), "invalid-data");
    }
    for (int k = 0; k < j; ++k) {
      if (std::abs(correlation(k, j)) < 1 - 1e-12) continue;
      throw Error("invalid-data",
                  listNames(std::array{k, j}, data.names) +
                      " are perfectly correlated, so the covariance has no inverse. Leave one out.");
    }
  }
}

/// The option or its default if the method uses it. Otherwise it must have been left out.
template <class T>
std::optional<T> resolve(std::string_view option, std::optional<T> given, std::optional<T> byDefault,
                         CovarianceMethod method, std::initializer_list<CovarianceMethod> users) {
  if (std::ranges::count(users, method) > 0) return given ? given : byDefault;
  if (!given) return std::nullopt;
  const std::string name = namesOf(method)[static_cast<int>(method)];
  refuse(option, "left out under \"" + name + "\", which does not use it", show(*given));
}

int defaultIterations(int columns) { return std::clamp(1000 * columns * (columns - 1), 100'000, 10'000'000); }

CovarianceSettings resolveSettings(const CovarianceOptions& options) {
  const CovarianceMethod method = options.method;
  const int rows = options.x.rows;
  const CovarianceSettings settings{
      .method = method,
      .level = resolve<double>("level", options.level, 0.95, method, {horseshoe}),
      .targetEss = resolve<double>("targetEss", options.targetEss, 400, method, {horseshoe}),
      .folds = resolve<int>("folds", options.folds, std::min(10, rows), method,
                            {lassoCholesky, lassoAnd, lassoOr}),
      .iterations = resolve<int>("iterations", options.iterations, defaultIterations(options.x.columns),
                                 method, {modelAverage}),
      .ridge = resolve<double>("ridge", options.ridge, std::nullopt, method, {lassoAnd, lassoOr, sample}),
      .seed = options.seed,
      .version = version()};
  if (settings.level) requireProbability("level", *settings.level);
  if (settings.folds) {
    require(*settings.folds >= 2 && *settings.folds <= rows, "folds",
            "from 2 to the number of rows (" + show(rows) + ")", *settings.folds);
  }
  if (settings.iterations) requireWithin("iterations", *settings.iterations, 1000, 1e9);
  if (settings.ridge) requireWithin("ridge", *settings.ridge, 0, 1000);
  return settings;
}

}  // namespace

CovariancePlan planCovariance(const CovarianceOptions& options) {
  requireSize(options);
  const CovarianceSettings settings = resolveSettings(options);
  requireDistinctColumns(CovarianceData(options));
  if (options.method == sample) return {0, settings};
  return {options.method == modelAverage ? searches : options.x.columns, settings};
}

}  // namespace farrier
