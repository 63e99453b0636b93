#pragma once

namespace farrier {

/// A measure of held-out accuracy. `se` is its standard error over rows, with the fitted models held fixed.
struct Score {
  double estimate = 0;
  double se = 0;
};

struct NumericScores {
  Score rmse;
  /// Below 0 if the predictions do worse than the mean of `y`.
  Score r2;
};

struct ClassScores {
  /// The mean of minus the natural logarithm of the probability given to the observed class.
  Score logLoss;
  /// The chance that a row of class 1 is given a higher probability than one of class 0.
  Score auc;
};

}  // namespace farrier
