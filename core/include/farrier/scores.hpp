#pragma once

#include <optional>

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
};

}  // namespace farrier
