#pragma once

#include "families/catalogue.hpp"

namespace farrier {

/// A way to move eta: by `values`, from its place `first` on.
struct Direction {
  Values values;
  std::size_t first = 0;
};

/// What a `SmallFit` is fitted to, and where it has got to.
struct FitPoint {
  std::vector<double> eta, own, tilt, coefficients;
};

/// Maximises l(eta) - tilt'eta over a few directions, by Newton's method. With no tilt that is a maximum
/// likelihood fit. With the score of another fit as the tilt, it comes as close to that fit as it can.
struct SmallFit : FitPoint {
  explicit SmallFit(const FamilyDefinition& family) : family(family) {}

  /// Goes on from `eta` and `coefficients`, which gain a 0 for each new direction. Returns whether it
  /// settled.
  bool maximise();
  /// One step uphill, by `covariance` as it stands. Returns the mean square of the full step in eta, which is
  /// 0 if that step was exact, and NaN if no part of it led uphill.
  double ascend();
  /// The gradient in eta.
  std::vector<double> residual() const;
  void move(Values step, std::span<double> point) const;

  const FamilyDefinition& family;
  std::unique_ptr<Likelihood> likelihood;
  std::vector<Direction> directions;
  /// The inverse of the curvature in the coefficients.
  Matrix covariance;
};

}  // namespace farrier
