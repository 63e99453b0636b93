#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "farrier/family.hpp"
#include "farrier/model.hpp"
#include "farrier/types.hpp"

namespace farrier {

/// The penalty of least cross-validated error, or the largest whose error is within one standard error of
/// that.
enum class PenaltyRule : std::uint8_t { minimum, oneStandardError };
constexpr auto namesOf(PenaltyRule) { return std::array{"minimum", "one-standard-error"}; }

/// Minimises -(log likelihood) / n + penalty * sum |beta_j| with sigma = 1, on glmnet's scale in every
/// respect.
struct LassoOptions {
  /// One row per observation and one column per predictor.
  Matrix x;
  std::vector<double> y;
  /// Distinct names for the columns of `x`. Default `x1`, `x2`, …
  std::optional<std::vector<std::string>> names;
  /// Any but `student-t`.
  Family family = Family::gaussian;
  /// glmnet's lambda. Left out, it is chosen by cross-validation.
  std::optional<double> penalty;
  /// Default `"minimum"`. Not with `penalty`.
  std::optional<PenaltyRule> rule;
  /// Classes and events are spread evenly. Default 10, or the number of rows if that is less. Not with
  /// `penalty`.
  std::optional<int> folds;
  /// Columns that are not shrunk.
  std::vector<ColumnRef> unpenalized = {};
  /// Penalise each coefficient per standard deviation of its column.
  bool standardize = true;
  /// How many penalties are on the path. A given `penalty` is added to them.
  int pathLength = 100;
  /// The path's last penalty over its first. Default 0.01 with more columns than rows, and else 0.0001.
  std::optional<double> pathRatio;
  /// Descent ends when its steps change the fit by less than this share of the null deviance.
  double tolerance = 1e-12;
  /// For the folds.
  Seed seed = 1;
  /// Added to the linear predictor, such as the log of each row's exposure. Not under `multinomial`.
  std::optional<std::vector<double>> offset;
  /// How often each row counts: a weight of 2 gives the same result as that row twice.
  std::optional<std::vector<double>> weights;
  /// Under `logistic`: `y` is the number of successes out of so many.
  std::optional<std::vector<double>> trials;
  /// Under `cox`: 1 for an event at time `y`, and 0 for a time that is censored.
  std::optional<std::vector<double>> status;
  /// Under `cox`: a label for each row. Each stratum has its own baseline hazard.
  std::optional<Labels> strata;
  /// How `cox` treats events at the same time. Default `"efron"`.
  std::optional<Ties> ties;
  /// A label for each row. The folds keep each cluster whole, but the lasso has no random intercepts.
  std::optional<Labels> cluster;
  /// Under `cox`: each row is at risk after this time, up to and at `y`.
  std::optional<std::vector<double>> start;
};

struct LassoCoefficients {
  std::vector<std::string> name;
  std::vector<double> estimate;
  /// Under `multinomial`, the class of each entry: all the columns for class 0 come first, and so on.
  std::optional<std::vector<int>> class_;
};

/// One entry per penalty, from the largest down.
struct LassoPath {
  std::vector<double> penalty;
  std::vector<double> intercept;
  /// How many coefficients are not 0.
  std::vector<double> nonzero;
  std::vector<double> devianceExplained;
  /// The indices of the coefficients that are anywhere non-zero.
  std::vector<int> columns;
  /// One row per penalty, and one column per entry of `columns`.
  Matrix coefficients;
};

/// The held-out mean squared error or log loss at each penalty of the path, and the choice of each rule.
struct LassoValidation {
  /// The held-out mean squared error, or else half the deviance per row, at each penalty of the path.
  std::vector<double> error;
  /// Its standard error, from the spread between folds.
  std::vector<double> se;
  /// The penalty that each rule chooses.
  double minimum = 0;
  double oneStandardError = 0;
};

struct LassoSettings {
  Family family = Family::gaussian;
  /// Either this, or `rule` and `folds`.
  std::optional<double> penalty;
  std::optional<PenaltyRule> rule;
  std::optional<int> folds;
  std::vector<std::string> unpenalized;
  bool standardize = true;
  int pathLength = 0;
  double pathRatio = 0;
  double tolerance = 0;
  Seed seed = 0;
  std::string version;
  std::optional<Ties> ties;
};

struct LassoFit {
  /// At `penalty`, in the data's own units.
  LassoCoefficients coefficients;
  double intercept = 0;
  double penalty = 0;
  LassoPath path;
  /// Absent if `penalty` was given.
  std::optional<LassoValidation> validation;
  Model model;
  LassoSettings settings;
  std::vector<Warning> warnings;
  /// As in `fitRegression`, for the families that have them.
  std::optional<double> dispersion;
  std::optional<std::vector<double>> cutpoints;
  std::optional<std::vector<double>> intercepts;
};

/// The lasso's whole path, and its fit at a given or cross-validated penalty.
LassoFit fitLasso(LassoOptions options, const OnProgress& onProgress = {});

}  // namespace farrier
