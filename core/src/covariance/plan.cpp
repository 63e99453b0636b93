#include <algorithm>
#include <array>
#include <cmath>

#include "covariance/data.hpp"
#include "covariance/em.hpp"
#include "covariance/gappy_rows.hpp"
#include "covariance/graph.hpp"
#include "covariance/tasks.hpp"
#include "covariance/work.hpp"
#include "data/columns.hpp"
#include "numerics/slices.hpp"
#include "support/checks.hpp"

namespace farrier {
namespace {

using enum CovarianceMethod;

constexpr int mostColumns = 500;
constexpr int searches = 4;
/// In fewer rows than this, two columns with gaps may well be perfectly correlated by chance.
constexpr int tellingRows = 12;
/// Below this, a precision would overflow.
constexpr double leastScale = 1e-100;

void requireSize(const CovarianceOptions& options) {
  const bool graphs = options.method == modelAverage;
  const int most = graphs ? VertexSet::capacity : mostColumns;
  if (options.x.columns > most) {
    refuse("x", "at most " + show(most) + " columns wide" + (graphs ? " under \"model-average\"" : ""),
           show(options.x.columns), "too-large");
  }
  Matrix observed = options.x;
  if (options.missing == GapRule::estimate) {
    std::ranges::replace_if(observed.values, [](double value) { return std::isnan(value); }, 0);
  }
  requireData("x", observed);
  if (options.x.rows < fewestRows) {
    refuse("x", "at least " + show(fewestRows) + " rows long", show(options.x.rows), "invalid-data");
  }
}

void requireObservations(const CovarianceOptions& options) {
  std::vector<int> sparse;
  for (int j = 0; j < options.x.columns; ++j) {
    if (options.x.rows - std::ssize(gapsOf(columnOf(options.x, j))) < fewestRows) sparse.push_back(j);
  }
  if (sparse.empty()) return;
  throw Error("invalid-data",
              phrase("There are fewer than {} values of {}. Leave out such columns.", fewestRows,
                     listNames(sparse, columnNames(options.names, options.x.columns))));
}

bool arePerfectlyCorrelated(const CovarianceData& data, int j, int k) {
  double count = 0, sumA = 0, sumB = 0, squaresA = 0, squaresB = 0, products = 0;
  for (int i = 0; i < data.scaled.rows; ++i) {
    const double a = data.scaled(i, j);
    const double b = data.scaled(i, k);
    if (std::isnan(a + b)) continue;
    ++count;
    sumA += a;
    sumB += b;
    squaresA += a * a;
    squaresB += b * b;
    products += a * b;
  }
  if (count < std::min(data.scaled.rows, tellingRows)) return false;
  const double spreads = (squaresA - sumA * sumA / count) * (squaresB - sumB * sumB / count);
  return spreads > 1e-6 && std::abs(products - sumA * sumB / count) >= (1 - 1e-12) * std::sqrt(spreads);
}

void requireDistinctColumns(const CovarianceData& data) {
  if (!data.scaling.constant.empty()) {
    throw Error("invalid-data", "Every row has the same value of " +
                                    listNames(data.scaling.constant, data.names) +
                                    ", so the covariance has no inverse. Leave out constant columns.");
  }
  for (int j = 0; j < data.scaled.columns; ++j) {
    if (!(data.scaling.scale[j] >= leastScale)) {
      refuseThat("The standard deviation of " + listNames(std::array{j}, data.names),
                 "at least 1e-100 (change its units)", show(data.scaling.scale[j]), "invalid-data");
    }
    for (int k = 0; k < j; ++k) {
      if (!arePerfectlyCorrelated(data, j, k)) continue;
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

CovarianceSettings resolveSettings(const CovarianceOptions& options, bool hasGaps) {
  const CovarianceMethod method = options.method;
  const int rows = options.x.rows;
  const CovarianceSettings settings{
      .method = method,
      .level = resolve<double>("level", options.level, 0.95, method, {hasGaps ? method : horseshoe}),
      .targetEss = resolve<double>("targetEss", options.targetEss, 400, method, {horseshoe}),
      .folds = resolve<int>("folds", options.folds, std::min(10, rows), method,
                            {lassoCholesky, lassoAnd, lassoOr}),
      .iterations = resolve<int>("iterations", options.iterations, defaultIterations(options.x.columns),
                                 method, {modelAverage}),
      .ridge = resolve<double>("ridge", options.ridge, std::nullopt, method, {lassoAnd, lassoOr, sample}),
      .seed = options.seed,
      .version = version(),
      .missing = options.missing};
  if (settings.level) requireProbability("level", *settings.level);
  if (settings.targetEss) requireWithin("targetEss", *settings.targetEss, 10, 1e5);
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
  requireObservations(options);
  const CovarianceData data(options);
  CovariancePlan plan{.tasks = options.x.columns, .settings = resolveSettings(options, data.hasGaps)};
  requireDistinctColumns(data);
  if (options.method == sample) plan.tasks = 0;
  if (options.method == modelAverage) plan.tasks = searches;
  if (options.method == horseshoe && data.hasGaps) plan.tasks = gapChains;
  if (data.hasGaps) plan.start = startingNormal(data.scaled);
  return plan;
}

}  // namespace farrier
