#pragma once

#include <span>
#include <vector>

#include "farrier/types.hpp"

// Both rules take x in standard deviations, with `centers` among its rows, and answer in the same units.

namespace farrier {

/// The h for which the kernel is exp(-d^2 / median d^2), over the pairs of centres.
double medianBandwidth(const Matrix& x, std::span<const int> centers);

struct WeighedWidths {
  std::vector<double> widths;
  /// The log marginal likelihood, less that of pure noise.
  double evidence = 0;
};

/// One h per column, by the marginal likelihood of a ridge regression on the kernels. A sparse prior would be
/// the wrong judge: with a variance for every weight, it favours kernels narrow enough to fit single points.
WeighedWidths evidenceBandwidth(const Matrix& x, std::span<const double> y, std::span<const int> centers);

}  // namespace farrier
