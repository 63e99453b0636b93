#pragma once

#include <vector>

#include "covariance/tasks.hpp"

namespace farrier {

/// How well each observed cell is predicted from the rest of its row.
struct CellErrors {
  explicit CellErrors(int columns) : squares(columns), cells(columns) {}

  void add(std::vector<double> row, const NormalByPrecision& normal);

  /// Of the errors in standard errors, for each column.
  std::vector<double> squares;
  std::vector<double> cells;
  /// Minus twice the log density, less a constant.
  double loss = 0;
};

/// Evenly spaced, and enough that more would tell nothing new about an estimate's errors.
std::vector<int> trialRows(const Matrix& x);

/// For each column, how many times larger its squared errors are than expected. At least 1.
std::vector<double> inflationOf(const CellErrors& errors);

/// For each column of the standardised `x`, how many times larger the squared error of a filled value will be
/// in a new row than `normal` expects. At least 1. With `isShrunk`, small entries count for less than one
/// parameter each.
std::vector<double> inflationInNewRows(const Matrix& x, const NormalByPrecision& normal, bool isShrunk);

}  // namespace farrier
