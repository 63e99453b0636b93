#pragma once

#include "designs/predictor_columns.hpp"
#include "families/catalogue.hpp"

namespace farrier {

/// Minus the Hessian of a log likelihood in eta, at one point, as far as its products with vectors.
class Curvature {
 public:
  /// `likelihood` must outlive this.
  Curvature(const FamilyDefinition& family, const Likelihood& likelihood, Values eta, Values own);

  /// Of the vector that is `part` from place `first` on, and 0 elsewhere.
  std::vector<double> times(Values part, std::size_t first) const;

  /// X' times this times X, over all the coefficients.
  Matrix gram(const PredictorColumns& columns) const;

  /// Does nothing where rows are coupled.
  void replaceIfDiagonal(Values diagonal);

 private:
  const Likelihood& likelihood_;
  bool coupled_;
  std::vector<double> eta_, own_, diagonal_;
};

}  // namespace farrier
