#pragma once

#include <span>
#include <vector>

#include "data/standardize.hpp"
#include "families/catalogue.hpp"
#include "farrier/lasso.hpp"

namespace farrier::lasso {

/// The rows that one path is fitted to: all of them, or a fold's training rows.
struct Problem {
  /// Standardised, and followed by a column of ones if the family has an intercept.
  Matrix x;
  Outcome outcome;
  /// Taken out of a measured y, whose mean would otherwise swamp its residuals in rounding.
  double outcomeCenter = 0;
  Standardization standardization;
  /// The penalty on each column of `x` is the path's penalty times this.
  std::vector<double> factor;
  double tolerance = 0;
};

Problem makeProblem(Matrix x, Outcome outcome, const LassoSettings& settings,
                    std::span<const int> unpenalized);

}  // namespace farrier::lasso
