#include "model/gaps.hpp"

#include <cmath>

#include "covariance/gappy_rows.hpp"
#include "data/standardize.hpp"
#include "jobs/watch.hpp"
#include "model/damage.hpp"
#include "numerics/inverse.hpp"
#include "numerics/scalar.hpp"
#include "numerics/slices.hpp"
#include "numerics/vectors.hpp"

namespace farrier {
namespace {

constexpr int mostCorrelated = 100;
/// Correlations are rounded to keep a saved model small. Shrinking them this much keeps them consistent.
constexpr double correlationStep = 1e-4;
constexpr double leastShrinkage = 0.005;

std::vector<double> fillIndependently(const GapModel& gaps, Matrix& x, std::span<const double> coefficients) {
  std::vector<double> spread(x.rows);
  for (int j = 0; j < x.columns; ++j) {
    for (int i = 0; i < x.rows; ++i) {
      if (!std::isnan(x(i, j))) continue;
      x(i, j) = gaps.mean[j];
      if (!coefficients.empty()) spread[i] = std::hypot(spread[i], coefficients[j] * gaps.sd[j]);
    }
  }
  return spread;
}

}  // namespace

GapModel gapModelOf(Matrix x) {
  const Standardization scaling = standardize(x);
  GapModel gaps{scaling.center, scaling.scale};
  for (const int j : scaling.constant) gaps.sd[j] = 0;
  if (x.columns > mostCorrelated) return gaps;
  const double kept = std::min(x.rows / (x.rows + x.columns / 2.0), 1 - leastShrinkage);
  Matrix& correlation = gaps.correlation.emplace(Matrix::zeros(x.columns, x.columns));
  for (int j = 0; j < x.columns; ++j) {
    checkpoint();
    correlation(j, j) = 1;
    for (int k = 0; k < j; ++k) {
      const double value = kept * dot(columnOf(x, j), columnOf(x, k)) / (x.rows - 1);
      correlation(j, k) = correlation(k, j) = std::round(value / correlationStep) / (1 / correlationStep);
    }
  }
  return gaps;
}

GapModel selectColumns(const GapModel& gaps, std::span<const int> columns) {
  GapModel small{selectEntries(gaps.mean, columns), selectEntries(gaps.sd, columns)};
  if (gaps.correlation) small.correlation = selectRows(selectColumns(*gaps.correlation, columns), columns);
  return small;
}

std::vector<double> fillGaps(const GapModel& gaps, Matrix& x, std::span<const double> coefficients) {
  if (!gaps.correlation) return fillIndependently(gaps, x, coefficients);
  std::optional<Matrix> precision = inverseOf(*gaps.correlation);
  if (!precision) refuseDamaged("gaps.correlation", "positive definite");
  const NormalByPrecision normal{std::vector<double>(x.columns), std::move(*precision)};
  GapFiller filler(normal);
  std::vector<double> spread(x.rows);
  for (int i = 0; i < x.rows; ++i) {
    checkpointAt(i);
    std::vector<double> row = rowOf(x, i);
    if (gapsOf(row).empty()) continue;
    for (int j = 0; j < x.columns; ++j)
      row[j] = (row[j] - gaps.mean[j]) * (gaps.sd[j] > 0 ? 1 / gaps.sd[j] : 0);
    filler.fill(row);
    std::vector<double> slopes;
    for (const int j : filler.gaps()) {
      x(i, j) = gaps.mean[j] + gaps.sd[j] * row[j];
      slopes.push_back(coefficients.empty() ? 0 : coefficients[j] * gaps.sd[j]);
    }
    for (int k = 0; k < std::ssize(slopes); ++k)
      spread[i] = std::hypot(spread[i], dot(columnOf(filler.root(), k), slopes));
  }
  return spread;
}

}  // namespace farrier
