#include <algorithm>
#include <cmath>
#include <numeric>

#include "data/missing.hpp"
#include "farrier/model.hpp"
#include "model/columns.hpp"
#include "model/draws.hpp"
#include "model/predictive.hpp"
#include "model/ranges.hpp"
#include "numerics/quantiles.hpp"
#include "numerics/scalar.hpp"
#include "numerics/slices.hpp"
#include "numerics/vectors.hpp"
#include "support/checks.hpp"

namespace farrier {
namespace {

/// Rows are predicted this many at a time, so that their draws stay in the processor's cache.
constexpr int blockRows = 64;

void requireObserved(const Matrix& x, std::span<const std::string> names) {
  const auto bad = std::ranges::find_if(x.values, [](double value) { return !std::isfinite(value); });
  if (bad == x.values.end()) return;
  const int index = static_cast<int>(bad - x.values.begin());
  refuseThat('"' + names[index / x.rows] + "\" in x[" + show(index % x.rows) + "]",
             "a finite number (remove or fill in missing values)", show(*bad), "invalid-data");
}

void requireRepresentable(bool finite, int row) {
  if (finite) return;
  throw Error("invalid-data", "The prediction for x[" + show(row) +
                                  "] is too large to represent. Check that x is in the model's units.");
}

/// The k-th of n draws in order has, on average, k / (n + 1) of the distribution below it.
double quantileOfDraws(std::span<const double> sorted, double probability) {
  const auto count = static_cast<double>(sorted.size());
  return count > 1 ? quantileOfSorted(sorted, (probability * (count + 1) - 1) / (count - 1)) : sorted[0];
}

/// Turns the draws of the linear predictor into the intervals of each row.
class Posterior {
 public:
  Posterior(const LinearPredictor& linear, Prediction& prediction)
      : draws_(unpack(*linear.draws)), prediction_(prediction) {
    prediction.lower = prediction.upper = prediction.mean;
    if (linear.family == Family::logistic) return;
    prediction.predictiveLower = prediction.predictiveUpper = prediction.mean;
    std::vector<double> sigma;
    for (const double logSigma : columnOf(draws_, draws_.columns - 1)) sigma.push_back(std::exp(logSigma));
    predictive_.emplace(std::move(sigma), linear.family == Family::studentT ? linear.noiseDf : std::nullopt,
                        prediction.level);
  }

  void summarize(const Matrix& centered, int firstRow) {
    // The baseline follows the coefficients among the parameters, as if for a last column of ones.
    Matrix eta = Matrix::zeros(draws_.rows, centered.rows);
    for (int j = 0; j <= centered.columns; ++j) {
      for (int i = 0; i < centered.rows; ++i) {
        addScaled(columnOf(draws_, j), j < centered.columns ? centered(i, j) : 1, columnOf(eta, i));
      }
    }
    for (int i = 0; i < centered.rows; ++i) summarizeRow(columnOf(eta, i), firstRow + i);
  }

 private:
  void summarizeRow(std::span<double> draws, int row) {
    requireRepresentable(std::isfinite(std::accumulate(draws.begin(), draws.end(), 0.0)), row);
    if (predictive_) {
      const auto [lower, upper] = (*predictive_)(draws);
      requireRepresentable(std::isfinite(upper - lower), row);
      (*prediction_.predictiveLower)[row] = lower;
      (*prediction_.predictiveUpper)[row] = upper;
    } else {
      // The mean of the probability is nearer one half than the probability at the mean coefficients.
      std::ranges::transform(draws, draws.begin(), logistic);
      prediction_.mean[row] = std::accumulate(draws.begin(), draws.end(), 0.0) / draws_.rows;
    }
    std::sort(draws.begin(), draws.end());
    (*prediction_.lower)[row] = quantileOfDraws(draws, (1 - prediction_.level) / 2);
    (*prediction_.upper)[row] = quantileOfDraws(draws, (1 + prediction_.level) / 2);
  }

  Matrix draws_;
  Prediction& prediction_;
  std::optional<PredictiveInterval> predictive_;
};

Matrix centeredBlock(const Model& model, const Matrix& x, int firstRow) {
  std::vector<int> rows(std::min(blockRows, x.rows - firstRow));
  std::iota(rows.begin(), rows.end(), firstRow);
  Matrix block = selectRows(x, rows);
  if (model.kernel) block = kernelColumns(*model.kernel, block);
  for (int j = 0; j < block.columns; ++j) {
    for (double& value : columnOf(block, j)) value -= model.linear->center[j];
  }
  return block;
}

}  // namespace

Prediction predict(const PredictOptions& options) {
  const Model& model = options.model;
  checkModel(model);
  if (!model.linear) {
    throw Error("invalid-model", "A covariance model has no outcome to predict. Give it to impute instead.");
  }
  requireProbability("level", options.level);
  Matrix x = matchColumns(model, options.x, options.names);
  if (model.medians) fillMissing(x, *model.medians);
  requireObserved(x, model.names);

  const LinearPredictor& linear = *model.linear;
  Prediction prediction{.mean = std::vector<double>(x.rows), .family = linear.family, .level = options.level};
  std::optional<Posterior> posterior;
  if (linear.draws && (options.intervals || linear.family == Family::logistic))
    posterior.emplace(linear, prediction);
  for (int first = 0; first < x.rows; first += blockRows) {
    const Matrix block = centeredBlock(model, x, first);
    std::vector<double> offset(block.rows);
    for (int j = 0; j < block.columns; ++j) addScaled(columnOf(block, j), linear.coefficients[j], offset);
    for (int i = 0; i < block.rows; ++i) {
      const double eta = linear.baseline + offset[i];
      requireRepresentable(std::isfinite(eta), first + i);
      prediction.mean[first + i] = linear.family == Family::logistic ? logistic(eta) : eta;
    }
    if (posterior) posterior->summarize(block, first);
  }
  if (!options.intervals) prediction.lower = prediction.upper = std::nullopt;
  flagOutsideRanges(model, x, prediction);
  return prediction;
}

}  // namespace farrier
