#pragma once

#include <optional>
#include <vector>

namespace farrier {

/// A measure of held-out accuracy. `se` is its standard error over rows, with the fitted models held fixed.
struct Score {
  double estimate = 0;
  double se = 0;
};

/// Of measurements and counts.
struct NumericScores {
  Score rmse;
  /// Below 0 if the predictions do worse than the mean of `y`.
  Score r2;
  /// Of counts: the Poisson deviance per row.
  std::optional<Score> deviance;
  /// The slope of the outcome on the predictions, on the scale of the linear predictor: 1 if they are
  /// calibrated, and less if they are too extreme. Absent if they hardly vary.
  std::optional<Score> calibrationSlope;
};

/// Of classes, and of survival times, where the class is which of the rows at risk has the event.
struct ClassScores {
  /// The mean of minus the natural logarithm of the probability given to the observed class.
  Score logLoss;
  /// The chance that a row of class 1 is given a higher probability than one of class 0. Under `multinomial`,
  /// the mean of that for each class against the rest. Under `ordinal` and `cox`, the concordance.
  Score auc;
  /// Under `ordinal` and `cox`: the share of the pairs of rows whose order is known that are put in that
  /// order.
  std::optional<Score> concordance;
  /// Under `cox`: twice `logLoss`, which is minus the log partial likelihood per row.
  std::optional<Score> deviance;
  /// Under `ordinal` and `multinomial`: the share of rows whose class is the most probable one.
  std::optional<Score> accuracy;
  /// Of classes: the mean squared error of the probabilities. That of the event if there are two, and
  /// otherwise summed over the classes.
  std::optional<Score> brier;
  /// The slope of the outcome on the predicted log odds or hazard: 1 if they are calibrated, and less if they
  /// are overconfident. Absent if they hardly vary, or put every row on the right side.
  std::optional<Score> calibrationSlope;
};

/// Rows in up to ten groups, by their predictions. Among several classes, what is predicted is whether a row
/// is in its most probable class. Under `cox`, it is an event by `time`.
struct CalibrationCurve {
  /// The mean of each group.
  std::vector<double> predicted, observed;
  /// A 95% interval about `observed`.
  std::vector<double> lower, upper;
  std::optional<double> time;
};

/// From (0, 0) to (1, 1), at no more than about 200 points.
struct RocCurve {
  std::vector<double> falsePositiveRate, truePositiveRate;
};

/// The Kaplan–Meier curve of some rows. It steps down to `survival[k]` at `times[k]`, and ends at the last.
struct SurvivalCurve {
  double rows = 0;
  double events = 0;
  std::vector<double> times, survival;
};

/// Pictures of held-out predictions.
struct AccuracyCurves {
  CalibrationCurve calibration;
  /// Under `logistic`.
  std::optional<RocCurve> roc;
  /// Under `cox`: the thirds of the rows by predicted hazard, from the lowest. Ties may leave fewer.
  std::optional<std::vector<SurvivalCurve>> riskGroups;
};

}  // namespace farrier
