#pragma once

#include <span>
#include <vector>

#include "farrier/types.hpp"
#include "numerics/random.hpp"

namespace farrier::imputation {

/// Columns with their gaps filled, and their cross products. Those are kept up to date cell by cell, so that
/// redrawing a column takes time in proportion to its gaps and not to the rows.
class CompletedRows {
 public:
  explicit CompletedRows(const std::vector<std::vector<double>>& columns);

  double correlation(int a, int b) const;

  /// From a linear regression on `helpers`, whose parameters are drawn from their posterior first.
  std::vector<double> drawNumbers(int column, std::span<const int> helpers, std::span<const int> rows,
                                  Random& random) const;
  /// Likewise by linear discriminants, for the `count` indicators from column `first`. Label 0 has none.
  std::vector<int> drawLabels(int first, int count, std::span<const int> helpers, std::span<const int> rows,
                              Random& random) const;

  void set(int column, std::span<const int> rows, std::span<const double> values);

 private:
  /// About the means.
  double cross(int a, int b) const { return products_(a, b) - sums_[a] * sums_[b] / count_; }
  std::vector<double> crossWith(int column, std::span<const int> helpers) const;
  /// With a ridge of one row's worth.
  Matrix scatterOf(std::span<const int> helpers) const;
  std::vector<double> centered(int row, std::span<const int> helpers) const;

  /// A column for each row.
  Matrix rows_;
  Matrix products_;
  std::vector<double> sums_;
  double count_;
};

}  // namespace farrier::imputation
