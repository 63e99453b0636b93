#pragma once

#include "data/standardize.hpp"
#include "families/likelihood.hpp"

namespace farrier {

/// Ranks columns by how much each would raise a likelihood, to second order: its score, squared, over the
/// information that it holds beyond the columns that were taken.
class ColumnSearch {
 public:
  /// `x` must outlive this. `weights` is the curvature of each row.
  ColumnSearch(const Matrix& x, std::vector<double> weights);

  /// False if it is constant, or a combination of those that were taken.
  bool isNew(int column) const { return unexplained_[column] > 1e-9 * information_[column]; }
  void take(Values column);
  /// `residual` is the gradient in eta, for each class in turn. A column that is not new gains -1.
  std::vector<double> gains(Values residual) const;

 private:
  const Matrix& x_;
  std::vector<double> weights_, information_, unexplained_;
  /// Orthonormal under the weights.
  std::vector<std::vector<double>> basis_;
};

}  // namespace farrier
