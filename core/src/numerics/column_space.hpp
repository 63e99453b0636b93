#pragma once

#include <memory>
#include <span>
#include <vector>

#include "farrier/types.hpp"

namespace farrier {

/// The span of some columns, none of which is 0. One that the others leave less than 1e-11 of is dependent.
class ColumnSpace {
 public:
  explicit ColumnSpace(const Matrix& columns);
  ~ColumnSpace();

  int rank() const;

  /// Removes from `vector` its part in the span, and returns that part's coefficients on the columns. What
  /// remains is set to exactly 0 if it is no more than rounding.
  std::vector<double> project(std::span<double> vector) const;

 private:
  struct Factors;
  std::unique_ptr<Factors> factors_;
};

/// Rotates a least-squares problem with more rows than columns so that x is square and upper triangular.
/// Returns the sum of squares of the part of y that is dropped, which no coefficients can explain.
double dropRedundantRows(Matrix& x, std::vector<double>& y);

}  // namespace farrier
