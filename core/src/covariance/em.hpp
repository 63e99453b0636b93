#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "covariance/tasks.hpp"

// Expectation and maximisation (Dempster, Laird and Rubin 1977) on standardised columns with gaps.

namespace farrier {

/// A method's precision for a covariance of complete rows, if it has one.
using Maximizer = std::function<std::optional<Matrix>(const Matrix& covariance)>;

struct EmFit {
  NormalByPrecision normal;
  bool converged = false;
  /// For each column, how many times larger its squared errors are on held-out rows than the fit expects.
  /// At least 1.
  std::vector<double> inflation;
};

/// Empty if the estimate becomes singular, on all the rows or on a fold's.
std::optional<EmFit> fitByEm(const Matrix& x, const NormalByPrecision& start, const Maximizer& maximize);

/// The covariance plus the ridge that best predicts held-out cells. It always exists.
NormalByPrecision startingNormal(const Matrix& x);

}  // namespace farrier
