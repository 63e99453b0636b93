#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "farrier/family.hpp"
#include "farrier/types.hpp"

// What a fit keeps in order to predict. docs/prediction.md describes the format as it is saved.

namespace farrier {

/// Posterior draws at 16 bits each: draw `s` of parameter `k` is `lowest[k] + step[k] * code`.
struct PackedDraws {
  int count = 0;
  std::vector<double> lowest;
  std::vector<double> step;
  /// Base64 of little-endian codes: `count` for each parameter whose step is not 0, in turn.
  std::vector<std::uint8_t> codes;
};

/// η = `baseline` + Σ `coefficients[j]` × (x[j] − `center[j]`), in the data's own units.
struct LinearPredictor {
  Family family = Family::gaussian;
  /// Under `studentT` only.
  std::optional<double> noiseDf;
  std::vector<double> center;
  double baseline = 0;
  std::vector<double> coefficients;
  /// Of the coefficients, the baseline and, unless logistic, log σ. A lasso has none.
  std::optional<PackedDraws> draws;
};

/// Column k of the basis is exp(-1/2 sum_d ((x_d - centers(k, d)) / widths[d])^2).
struct KernelBasis {
  Matrix centers;
  std::vector<double> widths;
};

struct MultivariateNormal {
  std::vector<double> mean;
  Matrix covariance;
};

/// A column of the file that a model was fitted to. It is categorical if it has `levels`.
struct EncodedColumn {
  std::string name;
  /// The first is the reference level.
  std::optional<std::vector<std::string>> levels;
};

/// How the columns of a file became those of `x` and `y`.
struct ModelEncoding {
  std::optional<EncodedColumn> outcome;
  std::vector<EncodedColumn> predictors;
};

/// The least and the greatest value of each column of `x` in the training rows.
struct ColumnRanges {
  std::vector<double> lowest;
  std::vector<double> highest;
};

/// What a fit keeps in order to predict. In JavaScript it is plain JSON: store it with `JSON.stringify`. It
/// holds `linear` (on the columns of `kernel`, if there is one) or `normal`, never both.
struct Model {
  /// The function that made it: "regression", "lasso", "model-average", "kernel" or "covariance".
  std::string kind;
  /// The columns of `x`.
  std::vector<std::string> names;
  /// One per name. If present, `predict` uses them in place of missing values (NaN).
  std::optional<std::vector<double>> medians;
  /// If present, `linear` acts on the columns exp(−½ Σ ((x[d] − centers[k][d]) / widths[d])²).
  std::optional<KernelBasis> kernel;
  std::optional<LinearPredictor> linear;
  /// In a covariance model, in place of `linear`.
  std::optional<MultivariateNormal> normal;
  /// From an analysis of a table.
  std::optional<ModelEncoding> encoding;
  /// With these, `predict` flags rows that lie outside them.
  std::optional<ColumnRanges> ranges;
};

/// Throws "invalid-model" unless the parts of the model fit together and its numbers are finite.
void checkModel(const Model& model);

/// The JSON that the site, the command and the JavaScript library save and read.
std::string writeModel(const Model& model);
/// Reads any format up to this release's, and checks the model.
Model readModel(std::string_view json);

struct PredictOptions {
  /// From `fitRegression`, `fitLasso`, `fitModelAverage` or `fitKernel`.
  Model model;
  /// One row per prediction.
  Matrix x;
  /// The columns of `x`, which may then be in any order and include others. Left out, they are the model's.
  std::optional<std::vector<std::string>> names;
  /// The probability of each interval.
  /// @label Interval level
  double level = 0.95;
  /// Whether to give the intervals, which take nearly all of the time.
  bool intervals = true;
};

/// A row that is predicted from values unlike any in training.
struct OutsideRange {
  /// From 0.
  int row = 0;
  /// The column that is furthest outside.
  std::string name;
};

/// Each array has one entry per row of `x`. Intervals are equal-tailed. A lasso has none.
struct Prediction {
  /// The expected `y`: under `logistic`, the probability of a 1.
  std::vector<double> mean;
  /// With `upper`, an interval for that mean.
  std::optional<std::vector<double>> lower;
  std::optional<std::vector<double>> upper;
  /// With `predictiveUpper`, an interval for a new observation. Absent under `logistic`.
  std::optional<std::vector<double>> predictiveLower;
  std::optional<std::vector<double>> predictiveUpper;
  Family family = Family::gaussian;
  double level = 0;
  /// For a curve, the rows beyond the training range. Otherwise, those far beyond it.
  std::vector<OutsideRange> outside;
  std::vector<Warning> warnings;
};

/// Predicts new rows from a saved model. Nothing in it is random.
Prediction predict(const PredictOptions& options);

}  // namespace farrier
