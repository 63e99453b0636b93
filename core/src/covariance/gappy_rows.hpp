#pragma once

#include <span>
#include <vector>

#include "covariance/tasks.hpp"
#include "numerics/random.hpp"

namespace farrier {

/// The places of the NaN in a row.
std::vector<int> gapsOf(std::span<const double> row);

/// The law of a row's gaps given the rest of it. With precision W, the missing entries m given the observed o
/// have covariance V = (W_mm)^-1 and mean mu_m - V W_mo (x_o - mu_o).
class GapFiller {
 public:
  /// `normal` must outlive this.
  explicit GapFiller(const NormalByPrecision& normal) : normal_(normal) {}

  /// Replaces each NaN with its conditional mean. The members below then describe that row.
  void fill(std::span<double> row);

  const std::vector<int>& gaps() const { return gaps_; }
  /// The upper triangular R for which RR' is V.
  const Matrix& root() const { return root_; }
  /// Of the gap at this place in `gaps`.
  double variance(int place) const;
  /// Turns the filled means into a draw.
  void addNoise(std::span<double> row, Random& random) const;

 private:
  const NormalByPrecision& normal_;
  /// Kept from row to row, since rows often lack the same columns.
  std::vector<int> gaps_;
  Matrix root_;
};

/// Sums over rows, from which their mean and covariance follow.
struct RowSums {
  explicit RowSums(int columns) : total(columns), products(Matrix::zeros(columns, columns)) {}

  void add(std::span<const double> row);
  /// Adds what the last row's gaps contribute beyond their means.
  void addUncertainty(const GapFiller& filler);

  std::vector<double> mean() const;
  /// With `count` - 1 as the divisor.
  Matrix covariance() const;

  int count = 0;
  std::vector<double> total;
  /// On and above the diagonal.
  Matrix products;
};

/// Rows as they are visited again and again: the complete ones summed once, and the others each in one piece.
struct GappyRows {
  GappyRows(const Matrix& x, std::span<const int> rows);

  /// The sums that the rows are expected to have, given what is observed.
  RowSums expectedSums(const NormalByPrecision& normal) const;

  RowSums complete;
  std::vector<std::vector<double>> incomplete;
  /// The place in x of each incomplete row.
  std::vector<int> places;
};

std::vector<double> rowOf(const Matrix& x, int row);

}  // namespace farrier
