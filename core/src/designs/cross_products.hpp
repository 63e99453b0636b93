#pragma once

#include <algorithm>
#include <cmath>

#include "farrier/types.hpp"
#include "numerics/scalar.hpp"

namespace farrier {

/// Remembers the cross products of columns as they are met, unless the columns are too many.
class CrossProducts {
 public:
  explicit CrossProducts(int columns) {
    if (columns > mostColumns) return;
    known_ = Matrix::zeros(columns, columns);
    std::ranges::fill(known_.values, notANumber);
  }

  double of(int j, int k, auto compute) {
    if (known_.columns == 0) return compute();
    double& known = known_(std::min(j, k), std::max(j, k));
    return std::isnan(known) ? known = compute() : known;
  }

 private:
  static constexpr int mostColumns = 1000;

  Matrix known_;
};

}  // namespace farrier
