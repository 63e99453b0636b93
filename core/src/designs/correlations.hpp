#pragma once

#include <algorithm>
#include <cmath>
#include <span>
#include <vector>

#include "designs/design.hpp"
#include "numerics/column_sum.hpp"

namespace farrier {

/// X'X in single precision. Each column is padded with zeros to a length that vectors divide.
class NarrowGram {
 public:
  explicit NarrowGram(int size = 0)
      : size_(size), stride_((size + 7) / 8 * 8), values_(static_cast<std::size_t>(size) * stride_) {}

  int size() const { return size_; }
  int stride() const { return stride_; }
  float* column(int j) { return &values_[static_cast<std::size_t>(j) * stride_]; }
  const float* column(int j) const { return &values_[static_cast<std::size_t>(j) * stride_]; }
  float operator()(int j, int k) const { return column(k)[j]; }
  double cosine(int j, int k) const { return column(j)[k] / std::sqrt(double{column(j)[j]} * column(k)[k]); }

  /// to += X'X times `values`, where `to` is as long as a padded column.
  void addProduct(std::span<const double> values, double factor, std::span<float> to) const;
  /// values' X'X values.
  double quadratic(std::span<const double> values) const;

 private:
  int size_;
  int stride_;
  std::vector<float> values_;
};

/// Least squares from a matrix of correlations and the z-scores. It is `GramDesign` in single precision, and
/// on a matrix that chains share, since at the size of a genome that matrix is nearly all of the memory.
class CorrelationDesign {
 public:
  struct Line : Parabola {
    /// X'X times the change in the coefficients.
    std::vector<float> products;
  };
  class Pass;

  /// `gram` and `xty` must outlive it. It starts with every coefficient at 0.
  CorrelationDesign(const NarrowGram& gram, std::span<const double> xty, double yty);

  double squaredNorm(int j) const { return diagonal_[j]; }
  double cosine(int j, int k) const { return gram_(k, j) / std::sqrt(diagonal_[j] * diagonal_[k]); }
  double cross(int j, int k) const { return gram_(j, k); }
  double correlate(int j) const { return slopes_[j]; }
  static double correlate(int j, const Line& line) { return line.products[j]; }
  void shift(int j, double change);
  /// Rounded input may leave it a little below 0 where the fit is perfect.
  double residualSquares() const { return std::max(residualSquares_, 1e-9 * yty_); }

  Line along(std::span<const int> columns, std::span<const double> changes) const;
  Line alongAllBut(std::span<const int> columns, std::span<const double> parts,
                   std::span<const double> beta) const;
  static double gain(const Line& line, double t) { return line.gain(t); }
  void move(const Line& line, double t);
  void refresh(std::span<const double> beta);

  /// beta' X'X beta, for the present coefficients.
  double fittedSquares(std::span<const double> beta) const;

  double rounding = 0;

 private:
  const NarrowGram& gram_;
  std::span<const double> xty_;
  double yty_;
  /// Apart from the matrix, where each entry would miss the cache.
  std::vector<double> diagonal_;
  /// The dot product of each column with the residual.
  std::vector<float> slopes_;
  double residualSquares_;
};

class CorrelationDesign::Pass {
 public:
  explicit Pass(CorrelationDesign& design) : design_(design), slopes_(design.slopes_) {}

  double visit(int j) { return slope_ = slopes_.at(last_ = j); }
  void shift(double change) {
    design_.residualSquares_ -= 2 * Parabola{slope_, design_.diagonal_[last_]}.gain(change);
    slopes_.add(design_.gram_.column(last_), -change);
  }
  void finish() {
    slopes_.finish();
    design_.rounding += 1;
  }

 private:
  CorrelationDesign& design_;
  ColumnSum slopes_;
  int last_ = 0;
  float slope_ = 0;
};

static_assert(Design<CorrelationDesign>);

}  // namespace farrier
