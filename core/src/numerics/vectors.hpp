#pragma once

#include <span>

// Vectorised loops behind plain declarations, so that their callers need not compile Eigen.
// Each runs over the length of its first argument.

namespace farrier {

double dot(std::span<const double> a, std::span<const double> b);
double dot(std::span<const float> a, std::span<const float> b);

/// The sum of the products of all three.
double dot(std::span<const double> a, std::span<const double> b, std::span<const double> weights);

/// to += factor * rows * from, entry by entry.
void addScaled(std::span<const double> from, double factor, std::span<const double> rows,
               std::span<double> to);

/// to += factor * from.
void addScaled(std::span<const double> from, double factor, std::span<double> to);

/// to += the columns times their factors. Each column is as long as `to`, and they follow one another.
void addColumns(std::span<const double> columns, std::span<const double> factors, std::span<double> to);

/// to = rows * from, entry by entry.
void multiply(std::span<const double> from, std::span<const double> rows, std::span<double> to);

/// to = the greater of itself and `from`, entry by entry.
void keepGreater(std::span<const double> from, std::span<double> to);

/// to = factor * from, rounded.
void narrow(std::span<const double> from, double factor, std::span<float> to);

/// In place, to within 1e-15, and several times as fast as `std::exp` in WebAssembly. A value beyond 700
/// either way is taken as 700.
void exponentiate(std::span<double> values);

/// The sum of log(1 + factor * value), for terms that are not negative.
double sumLog1p(std::span<const double> values, double factor);

/// The sum of log(1 + e^value). It overwrites them.
double sumSoftplus(std::span<double> values);

/// The log likelihood of outcomes of 0 or 1 with these log odds, which it overwrites with the curvature.
double expandBernoulli(std::span<double> logOdds, std::span<const double> y, std::span<double> score);

#ifdef __AVX__
inline constexpr int vectorBytes = 32;
#else
inline constexpr int vectorBytes = 16;
#endif
inline constexpr int floatLanes = vectorBytes / sizeof(float);

/// Lengths given to `addScaledThenDot` are multiples of this.
inline constexpr int floatBlock = 2 * floatLanes;

/// The sum of weight times value squared. Its length too is such a multiple.
float weightedSquares(std::span<const float> weights, const float* values);

/// to += factor * from, and returns the dot product of the result with `next`, in one pass over memory.
float addScaledThenDot(std::span<float> to, float factor, const float* from, const float* next);
/// The same, with `from` multiplied by `rows`, entry by entry.
float addScaledThenDot(std::span<float> to, float factor, const float* from, const float* rows,
                       const float* next);

}  // namespace farrier
