#pragma once

#include <concepts>
#include <span>

// What a sampler asks of X. Transitions are templates over these, so a column's work has no virtual call.

namespace farrier {

/// The data's side of a chain: it knows how well the present coefficients fit, and how that would change.
/// It does not hold the coefficients, so whoever changes them must tell it.
template <class F>
concept Fit = requires(F fit, int j, std::span<const int> columns, std::span<const double> values,
                       const typename F::Line& line, double t) {
  // The information in a column, or its typical size if that varies; and the cosine of the angle of two.
  { fit.squaredNorm(j) } -> std::same_as<double>;
  { fit.cosine(j, j) } -> std::same_as<double>;
  { fit.cross(j, j) } -> std::same_as<double>;
  // The direction in which these coefficients grow by these values.
  { fit.along(columns, values) } -> std::same_as<typename F::Line>;
  // That in which all grow in proportion, but for these parts of these. It is given them all too, and costs
  // only as much as those that are named.
  { fit.alongAllBut(columns, values, values) } -> std::same_as<typename F::Line>;
  // What a step of t would add to the log likelihood, times sigma^2.
  { fit.gain(line, t) } -> std::same_as<double>;
  fit.move(line, t);
  // Starts afresh from the coefficients. `rounding` counts the passes' worth of error that this would clear.
  fit.refresh(values);
  fit.rounding += 1;
};

/// One that still has the rows, and so can give them random intercepts.
template <class F>
concept FitOfRows = Fit<F> && requires { &F::shiftOffsets; };

/// A fit by least squares. Its `Pass` visits columns in turn as fast as it can: `visit(j)` is `correlate(j)`,
/// `shift(change)` applies to the column last visited, and the design is right again after `finish()`.
template <class D>
concept Design = Fit<D> && requires(D design, typename D::Pass pass, int j, double change) {
  // The dot product of a column with the residual.
  { design.correlate(j) } -> std::same_as<double>;
  // And with a line's change in the fitted values.
  { design.correlate(j, typename D::Line()) } -> std::same_as<double>;
  design.shift(j, change);
  { design.residualSquares() } -> std::same_as<double>;
  { pass.visit(j) } -> std::same_as<double>;
  pass.shift(change);
  pass.finish();
};

/// How a step of t along a direction changes half the residual sum of squares.
struct Parabola {
  double alongResidual = 0;
  double squares = 0;

  double gain(double t) const { return t * (alongResidual - t * squares / 2); }
};

}  // namespace farrier
