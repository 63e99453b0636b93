#pragma once

#include <span>
#include <vector>

#include "data/standardize.hpp"
#include "farrier/lasso.hpp"

namespace farrier::lasso {

/// The rows that one path is fitted to: all of them, or a fold's training rows.
struct Problem {
  /// Standardised, and followed by a column of ones for the intercept.
  Matrix x;
  std::vector<double> y;
  Family family = Family::gaussian;
  Standardization standardization;
  /// The penalty on each column of `x` is the path's penalty times this.
  std::vector<double> factor;
  double tolerance = 0;
};

Problem makeProblem(Matrix x, std::vector<double> y, const LassoSettings& settings,
                    std::span<const int> unpenalized);

/// Twice the negative log likelihood of one row, with sigma = 1 and no constant.
double deviance(Family family, double y, double eta);

}  // namespace farrier::lasso
