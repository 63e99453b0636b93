#pragma once

#include <span>
#include <vector>

#include "designs/cross_products.hpp"
#include "designs/design.hpp"
#include "numerics/sparse.hpp"

namespace farrier {

/// Least squares on the rows themselves, or on a triangular factor of them, whose zeros it passes over, as it
/// does those of a sparse matrix. Rows
/// may have weights, which are applied as the columns are read.
class DenseDesign {
 public:
  struct Line : Parabola {
    /// In the units of the residual.
    std::vector<double> direction;
  };
  class Pass;

  /// `x` must outlive this. `droppedSquares` is what rows that are no longer in it add to every RSS.
  DenseDesign(const Matrix& x, std::span<const double> y, double droppedSquares = 0);

  /// With weights it has only single precision, and `cross(j, j)` has double.
  double squaredNorm(int j) const { return squaredNorms_[j]; }
  double plainNorm(int j) const { return norms_[j]; }
  /// Without the weights, and in single precision.
  double cosine(int j, int k) const;
  double cross(int j, int k);
  double correlate(int j) const { return weightedDot(j, residual); }
  double correlate(int j, const Line& line) const { return weightedDot(j, line.direction); }
  void shift(int j, double change) { add(j, -change, residual); }
  double residualSquares() const;

  Line along(std::span<const int> columns, std::span<const double> changes) const;
  Line alongAllBut(std::span<const int> columns, std::span<const double> parts,
                   std::span<const double> beta) const;
  /// The direction in which each row's fitted value grows by its entry.
  Line alongRows(std::span<const double> changes) const;
  static double gain(const Line& line, double t) { return line.gain(t); }
  void move(const Line& line, double t);
  /// Records that a move was of each row's offset, and not of the coefficients.
  void shiftOffsets(std::span<const double> changes, double t);
  void refresh(std::span<const double> beta);

  /// Call it after changing `rootWeights`.
  void reweigh();
  Matrix weightedColumns(std::span<const int> columns) const;
  std::vector<double> weightedTarget() const;

  /// y, less any offsets.
  std::vector<double> target;
  /// The square roots of the rows' weights.
  std::vector<double> rootWeights;
  /// The root weight times the target less its fitted value.
  std::vector<double> residual;
  double rounding = 0;

 private:
  /// Without the zeros that end it.
  StoredColumn column(int j) const {
    return isSparse(x_) ? StoredColumn(x_, j) : StoredColumn(columnOf(x_, j).first(lengths_[j]));
  }
  bool isThin(int j) const { return unitStarts_[j] == unitStarts_[j + 1]; }
  const float* unit(int j) const { return &units_[unitStarts_[j]]; }
  /// The column in all its rows. A product with it costs only the other column's entries, and a run of
  /// products with one column spreads it once.
  std::span<const double> spread(int j) const;
  double weightedDot(int j, std::span<const double> rows) const;
  /// Adds a multiple of the weighted column.
  void add(int j, double factor, std::span<double> to) const;
  std::vector<double> combine(std::span<const int> columns, std::span<const double> changes) const;
  Line lineOf(std::vector<double> direction) const;

  const Matrix& x_;
  double droppedSquares_;
  std::vector<int> lengths_;
  std::vector<double> squaredNorms_;
  /// Only while the rows have no weights, which would keep changing them.
  CrossProducts crosses_;
  /// Empty until they are first weighed.
  std::vector<double> weights_;
  std::vector<float> narrowWeights_;
  /// The columns in single precision, each divided by its norm and padded with zeros to `stride_`. Thin
  /// ones are not among them.
  std::vector<float> units_;
  std::vector<std::size_t> unitStarts_{0};
  std::vector<double> norms_;
  std::size_t stride_;
  mutable std::vector<double> spread_;
  mutable int spreadColumn_ = 0;
};

/// Applies the change in each coefficient while it takes the next dot product. It works in single precision,
/// which doubles the speed. Rounding is relative to the residual and not to y, so it is about 1e-7 of the
/// noise however strong the signal is.
class DenseDesign::Pass {
 public:
  explicit Pass(DenseDesign& design);

  double visit(int j);
  void shift(double change) { pending_ = static_cast<float>(-change * design_.norms_[last_]); }
  void finish();

 private:
  double visitAmongThin(int j);

  DenseDesign& design_;
  /// Times the root weights once more, so that a dot product needs none.
  std::vector<float> residual_;
  int last_ = 0;
  float pending_ = 0;
};

static_assert(Design<DenseDesign>);

}  // namespace farrier
