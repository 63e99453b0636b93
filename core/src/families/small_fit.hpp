#pragma once

#include "families/catalogue.hpp"

namespace farrier {

/// A way to move eta: by `values`, from its place `first` on.
struct Direction {
  Values values;
  std::size_t first = 0;
};

/// Maximises l(eta) - tilt'eta over a few directions, by Newton's method. With no tilt that is a maximum
/// likelihood fit. With the score of another fit as the tilt, it comes as close to that fit as it can.
struct SmallFit {
  /// Goes on from `eta` and `coefficients`, which gain a 0 for each new direction. Returns whether it settled.
  bool maximise();
  /// The gradient in eta, at any point.
  std::vector<double> residualAt(Values point) const;
  /// Newton's step in the coefficients from a point with this gradient, by the curvature at the maximum.
  std::vector<double> stepFor(Values residual) const;
  void move(Values step, std::span<double> point) const;

  const FamilyDefinition& family;
  std::unique_ptr<Likelihood> likelihood;
  std::vector<double> eta;
  std::vector<double> own;
  std::vector<double> tilt;
  std::vector<Direction> directions;
  std::vector<double> coefficients;
  /// The inverse of the curvature in the coefficients.
  Matrix covariance;
};

}  // namespace farrier
