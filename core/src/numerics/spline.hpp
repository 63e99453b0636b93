#pragma once

#include <span>
#include <vector>

namespace farrier {

/// The bends that a smooth function of one variable is likeliest to have, beyond a straight line. They are
/// the principal components, over the training rows, of cubic B-splines under a second-difference
/// penalty (Eilers and Marx 1996). The knots are at quantiles, so that a variable bends where its data are. A
/// skewed one is first evened out by a warp.
class SplineBasis {
 public:
  static constexpr int mostCurves = 32;

  /// How many curves these values can tell apart, up to `most`. NaN is passed over, here and below.
  static int curvesToldApart(std::span<const double> values, int most);
  static SplineBasis learn(std::span<const double> values, int curves);

  /// From what `saved` gave.
  explicit SplineBasis(std::vector<double> saved) : saved_(std::move(saved)) {}
  static bool isNumberOfCurves(double curves);
  static bool isSound(std::span<const double> saved);
  /// The first is the number of curves.
  const std::vector<double>& saved() const { return saved_; }

  /// Each has mean 0 and sd 1 over the training rows. Beyond their range it keeps its last value.
  void evaluate(std::span<const double> values, int curve, std::span<double> out) const;
  /// The prior sd that a curve deserves, beside that of a line.
  double scale(int curve) const;
  /// Those before it are the plainest: a single bend, and any line in the warped values.
  int firstFineCurve() const;

 private:
  /// The number of curves, the origin and scale of the warp, the knots, and then for each curve its scale and
  /// its coefficients.
  std::vector<double> saved_;
};

}  // namespace farrier
