#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "farrier/regression.hpp"
#include "farrier/scores.hpp"
#include "farrier/types.hpp"

namespace farrier {

/// What to do with NaN in x: refuse it, or fill it from the fold's training rows.
enum class GapFilling : std::uint8_t { refuse, median, impute };
constexpr auto namesOf(GapFilling) { return std::array{"refuse", "median", "impute"}; }

/// The options of `fitRegression`, which is fitted to each fold. Its `seed` also deals the folds.
struct CrossValidateOptions {
  /// The data, and the fit to make on each fold. Its seed also deals the folds.
  /// @flat
  RegressionOptions regression;
  /// How many folds to make. Default 5, or the number of rows if that is less. Classes and events are spread
  /// evenly, and clusters are never split.
  /// @label Folds
  std::optional<int> folds;
  /// `"median"` fills each NaN in `x` with its column's median in the fold's training rows, and `"impute"`
  /// imputes it from them.
  GapFilling missing = GapFilling::refuse;
  /// How many threads run the folds. Left out, those of `regression`.
  /// @native
  std::optional<int> threads;
  /// In place of `folds`: the fold of each row, 0, 1, … It must keep each cluster whole.
  std::optional<std::vector<double>> fold;
};

struct MethodAccuracy {
  /// `"unpenalized"` is the model of those columns alone, or the mean of `y` if there are none.
  std::string method;
  /// For each row, from the fit that did not see it. As `mean` of `predict`.
  std::vector<double> predictions;
  std::variant<NumericScores, ClassScores> scores;
  /// A rival's RMSE, deviance or log loss less the regression's, so positive if the regression is better.
  std::optional<Score> difference;
  /// Under `ordinal` and `multinomial`: a row per row of `x`, and a column per class.
  std::optional<Matrix> probabilities;
};

struct CrossValidateSettings {
  int folds = 0;
  GapFilling missing = GapFilling::refuse;
  Seed seed = 0;
  /// As resolved in the first fold.
  RegressionSettings regression;
  std::string version;
};

struct CrossValidation {
  /// For each row, the fold that held it out, from 0.
  std::vector<double> fold;
  /// The regression, the lasso and the unpenalised columns, in that order, on the same folds.
  std::vector<MethodAccuracy> methods;
  /// Whether the sampler converged in every fold. There it runs only until its predictions are precise.
  bool converged = true;
  CrossValidateSettings settings;
  std::vector<Warning> warnings;
  /// Of the regression's predictions.
  AccuracyCurves curves;
};

/// How well `fitRegression` predicts rows that it has not seen, beside two rivals.
CrossValidation crossValidate(const CrossValidateOptions& options, const OnProgress& onProgress = {});

}  // namespace farrier
