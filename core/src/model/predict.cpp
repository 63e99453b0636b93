#include <algorithm>
#include <cmath>

#include "families/classes.hpp"
#include "farrier/model.hpp"
#include "jobs/watch.hpp"
#include "model/columns.hpp"
#include "model/kernel_basis.hpp"
#include "model/linear_draws.hpp"
#include "model/ranges.hpp"
#include "model/survival.hpp"
#include "numerics/moments.hpp"
#include "numerics/quantiles.hpp"
#include "numerics/scalar.hpp"
#include "numerics/slices.hpp"
#include "numerics/vectors.hpp"
#include "support/checks.hpp"

namespace farrier {
namespace {

void requireRepresentable(bool finite, int row) {
  if (finite) return;
  throw EntryError("x", row, "The prediction for ",
                   " is too large to represent. Check that x is in the model's units.");
}

/// The k-th of n draws in order has, on average, k / (n + 1) of the distribution below it.
double quantileOfDraws(std::span<const double> sorted, double probability) {
  const auto count = static_cast<double>(sorted.size());
  return count > 1 ? quantileOfSorted(sorted, (probability * (count + 1) - 1) / (count - 1)) : sorted[0];
}

/// Turns each row's draws of the linear predictor into its part of the prediction.
class RowSummaries {
 public:
  RowSummaries(const PredictOptions& options, const Matrix& x, bool useDraws, Prediction& prediction)
      : family_(definitionOf(prediction.family)),
        draws_(options.model, options, x, useDraws),
        prediction_(prediction),
        scores_(dealtScores(draws_.count(), 1)) {
    const NoiseDraws noise = draws_.noise();
    for (int s = 0; s < draws_.count(); ++s) own_.push_back(noise.at(s).own);
    const int classes = options.model.linear->classes.value_or(0);
    predictors_ = family_.predictors(classes);
    if (family_.traits.hasClasses) prediction.probabilities = Matrix::zeros(options.x.rows, classes);
    givesIntervals_ = useDraws && options.intervals && predictors_ == 1;
    if (options.times) startSurvival(options, x, useDraws);
    if (!givesIntervals_) return;
    prediction.lower = prediction.upper = prediction.mean;
    predictive_ = family_.predictive(noise, prediction.level);
    if (predictive_) prediction.predictiveLower = prediction.predictiveUpper = prediction.mean;
  }

  /// `spread`, if it is given, has an sd for every new row, to add to that of its linear predictor.
  void add(const Matrix& rows, int firstRow, Values spread) {
    Matrix eta = draws_.etaOf(rows, firstRow);
    if (survival_) survival_->startBlock(rows, firstRow);
    if (survivalInDoubt_) survivalInDoubt_->startBlock(rows, firstRow);
    for (int i = 0; i < rows.rows; ++i) {
      if (!spread.empty()) addScaled(scores_, spread[firstRow + i], columnOf(eta, i * predictors_));
      addRow(eta, i * predictors_, firstRow + i);
    }
  }

 private:
  void startSurvival(const PredictOptions& options, const Matrix& x, bool useDraws) {
    if (const auto warning = survival_.emplace(options, x, useDraws, false).warning())
      prediction_.warnings.push_back(*warning);
    prediction_.survival = Matrix::zeros(x.rows, static_cast<int>(options.times->size()));
    if (givesIntervals_) survivalInDoubt_.emplace(options, x, useDraws, true);
    if (givesIntervals_) prediction_.survivalLower = prediction_.survivalUpper = prediction_.survival;
    if (!options.model.competing) return;
    prediction_.incidence = prediction_.survival;
    prediction_.incidenceLower = prediction_.incidenceUpper = prediction_.survivalLower;
  }

  void addChances(Values eta, int row) {
    checkpoint();
    const SurvivalDraws::Chances plain = survival_->of(row, eta);
    for (int t = 0; t < plain.survival.columns; ++t) {
      (*prediction_.survival)(row, t) = average(columnOf(plain.survival, t));
      if (prediction_.incidence) (*prediction_.incidence)(row, t) = average(columnOf(plain.incidence, t));
    }
    if (!survivalInDoubt_) return;
    const auto addInterval = [&](Matrix& draws, std::optional<Matrix>& lower, std::optional<Matrix>& upper) {
      for (int t = 0; lower && t < draws.columns; ++t) {
        const std::span<double> chances = columnOf(draws, t);
        std::ranges::sort(chances);
        (*lower)(row, t) = quantileOfDraws(chances, (1 - prediction_.level) / 2);
        (*upper)(row, t) = quantileOfDraws(chances, (1 + prediction_.level) / 2);
      }
    };
    auto [survival, incidence] = survivalInDoubt_->of(row, eta);
    addInterval(survival, prediction_.survivalLower, prediction_.survivalUpper);
    addInterval(incidence, prediction_.incidenceLower, prediction_.incidenceUpper);
  }

  /// A mean is averaged over the draws: that of a probability is nearer one half than the probability at the
  /// mean coefficients.
  void addRow(const Matrix& eta, int firstColumn, int row) {
    means_.clear();
    etaOfDraw_.resize(predictors_);
    for (int s = 0; s < eta.rows; ++s) {
      for (int k = 0; k < predictors_; ++k) {
        requireRepresentable(std::isfinite(etaOfDraw_[k] = eta(s, firstColumn + k)), row);
      }
      means_.push_back(family_.mean(etaOfDraw_, own_[s]));
      if (!prediction_.probabilities) continue;
      const std::vector<double> chances = family_.probabilities(etaOfDraw_, own_[s]);
      for (int k = 0; k < std::ssize(chances); ++k)
        (*prediction_.probabilities)(row, k) += chances[k] / eta.rows;
    }
    prediction_.mean[row] =
        predictors_ > 1 ? likeliestClass(*prediction_.probabilities, row) : average(means_);
    requireRepresentable(std::isfinite(prediction_.mean[row]), row);
    if (survival_) addChances(columnOf(eta, firstColumn), row);
    if (givesIntervals_) addIntervals(columnOf(eta, firstColumn), row);
  }

  void addIntervals(Values eta, int row) {
    checkpoint();
    std::sort(means_.begin(), means_.end());
    (*prediction_.lower)[row] = quantileOfDraws(means_, (1 - prediction_.level) / 2);
    (*prediction_.upper)[row] = quantileOfDraws(means_, (1 + prediction_.level) / 2);
    if (!predictive_) return;
    const auto [lower, upper] = predictive_(eta);
    requireRepresentable(std::isfinite(upper - lower), row);
    (*prediction_.predictiveLower)[row] = lower;
    (*prediction_.predictiveUpper)[row] = upper;
  }

  const FamilyDefinition& family_;
  LinearDraws draws_;
  Prediction& prediction_;
  std::vector<double> scores_;
  int predictors_;
  bool givesIntervals_;
  /// The family's parameters in each draw.
  std::vector<std::vector<double>> own_;
  PredictiveInterval predictive_;
  /// For means, and for intervals.
  std::optional<SurvivalDraws> survival_, survivalInDoubt_;
  std::vector<double> means_, etaOfDraw_;
};

void summarizeRows(const PredictOptions& options, const Matrix& x, Values spread, bool useDraws,
                   Prediction& prediction) {
  RowSummaries summaries(options, x, useDraws, prediction);
  for (int first = 0; first < x.rows; first += blockRows) {
    checkpoint();
    const Matrix block = rowBlock(x, first);
    summaries.add(options.model.kernel ? kernelColumns(*options.model.kernel, block) : block, first, spread);
  }
}

}  // namespace

Prediction predict(const PredictOptions& options, const OnProgress& onProgress) {
  const Watch watch(onProgress);
  const Model& model = options.model;
  checkModel(model);
  if (!model.linear) {
    throw Error("invalid-model", "A covariance model has no outcome to predict. Give it to impute instead.");
  }
  const LinearPredictor& linear = *model.linear;
  requireProbability("level", options.level);
  if (options.times) requireTaken(linear.family, "times");
  if (linear.hasOffset.value_or(false) && !options.offset) {
    throw Error("invalid-option",
                phrase("The model was fitted with an `offset`, so give one for each row. Zeros "
                       "give counts per unit of exposure."));
  }
  std::vector<double> spread;
  const Matrix x = inputsOf(model, options.x, options.names, &spread);
  if (model.kernel && model.kernel->unexplored && options.intervals) spread = unexploredSds(*model.kernel, x);

  Prediction prediction{.mean = std::vector<double>(x.rows), .family = linear.family, .level = options.level};
  // The mean of a measurement is linear in the coefficients, whose means come from more draws than are saved.
  const bool meanIsLinear = definitionOf(linear.family).traits.hasSigma;
  if (linear.draws && (options.intervals || !meanIsLinear))
    summarizeRows(options, x, spread, true, prediction);
  if (!linear.draws || meanIsLinear) summarizeRows(options, x, {}, false, prediction);
  if (!model.converged.value_or(true)) {
    prediction.warnings.push_back(
        {"not-converged",
         "The fit that made this model did not converge, so its predictions and their intervals "
         "may be wrong. Fit it again until it does."});
  }
  flagOutsideRanges(model, x, prediction);
  return prediction;
}

}  // namespace farrier
