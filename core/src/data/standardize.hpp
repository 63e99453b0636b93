#pragma once

#include <span>
#include <string>
#include <vector>

#include "farrier/types.hpp"

namespace farrier {

/// Column j became (x_j - center[j]) / scale[j], so a coefficient in the data's units is beta_j / scale[j].
struct Standardization {
  std::vector<double> center;
  std::vector<double> scale;
  /// The columns that do not vary beyond rounding. They became exact zeros, with scale 1.
  std::vector<int> constant;
  /// To centre a thin column of a sparse matrix would fill it. So it is only scaled, and this is the mean
  /// that it still has. Empty if the matrix is dense.
  std::vector<double> uncentred;
};

/// Centres each column in place and, if `rescale`, divides it by its sample standard deviation (n - 1).
/// A weight is how often its row counts.
Standardization standardize(Matrix& x, bool rescale = true, std::span<const double> weights = {});

/// Multiplies a column that `standardize` has made by `factor`.
void stretchColumn(Matrix& x, Standardization& standardization, int column, double factor);

/// A column with the mean that it still has taken out, where `uncentred` is as above.
std::vector<double> centredColumn(const Matrix& x, std::span<const double> uncentred, int column);

/// Adds a "constant-columns" warning that names them, if there are any.
void warnOfConstantColumns(const Standardization& standardization, std::span<const std::string> names,
                           std::vector<Warning>& warnings);

}  // namespace farrier
