#pragma once

#include "numerics/sparse.hpp"

namespace farrier {

/// The columns of x for several linear predictors, one for each class, without copying them. Coefficient j
/// belongs to column j / predictors and to predictor j % predictors. A vector such as eta holds one whole
/// predictor after another.
struct PredictorColumns {
  const Matrix& x;
  int predictors = 1;
  /// Vectors hold only the predictor that is being worked on.
  bool areApart = false;

  int count() const { return x.columns * predictors; }
  std::size_t length() const { return static_cast<std::size_t>(x.rows) * predictors; }
  StoredColumn column(int j) const { return {x, j / predictors}; }
  /// Where coefficient j's predictor starts.
  std::size_t start(int j) const { return areApart ? 0 : startAmongAll(j); }
  std::size_t startAmongAll(int j) const { return static_cast<std::size_t>(j % predictors) * x.rows; }

  double dotWith(int j, std::span<const double> vector) const {
    return column(j).dotWith(vector.subspan(start(j)));
  }
  void addTo(int j, double factor, std::span<double> vector) const {
    column(j).addTo(vector.subspan(start(j)), factor);
  }
};

}  // namespace farrier
