#pragma once

#include "accuracy/folds.hpp"
#include "lasso/solver.hpp"

namespace farrier::lasso {

/// Judges solutions on the rows of one fold.
class HeldOutRows {
 public:
  HeldOutRows(const Matrix& x, const Outcome& outcome, const Folds& folds, int fold);
  HeldOutRows(const HeldOutRows&) = delete;

  double weight() const { return weight_; }
  /// The mean squared error of a measurement, and otherwise half the mean deviance.
  double error(const Solution& solution, const Standardization& standardization) const;

 private:
  /// A partial likelihood of a few rows says little. So there the fold's part is that of all the rows less
  /// that of the training rows (Verweij and van Houwelingen 1993). Otherwise `training_` is empty.
  std::vector<int> training_;
  Matrix x_;
  Outcome outcome_, trainingOutcome_;
  std::unique_ptr<Likelihood> likelihood_, trainingLikelihood_;
  double weight_;
};

}  // namespace farrier::lasso
