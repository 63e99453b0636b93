#pragma once

#include <cmath>
#include <span>
#include <vector>

#include "designs/design.hpp"
#include "numerics/slices.hpp"

namespace farrier {

/// Least squares from X'X, X'y and y'y alone, such as a matrix of correlations and the z-scores. In place of
/// the residual it keeps its dot product with every column, so a column's update costs one column of X'X.
class GramDesign {
 public:
  struct Line : Parabola {
    /// X'X times the change in the coefficients.
    std::vector<double> products;
  };

  class Pass {
   public:
    explicit Pass(GramDesign& design) : design_(design) {}

    double visit(int j) { return design_.correlate(last_ = j); }
    void shift(double change) { design_.shift(last_, change); }
    static void finish() {}

   private:
    GramDesign& design_;
    int last_ = 0;
  };

  /// It starts with every coefficient at 0.
  GramDesign(Matrix gram, std::vector<double> xty, double yty);

  double squaredNorm(int j) const { return gram_(j, j); }
  double cosine(int j, int k) const { return gram_(j, k) / std::sqrt(gram_(j, j) * gram_(k, k)); }
  double cross(int j, int k) const { return gram_(j, k); }
  double correlate(int j) const { return slopes_[j]; }
  static double correlate(int j, const Line& line) { return line.products[j]; }
  void shift(int j, double change);
  double residualSquares() const { return residualSquares_; }

  Line along(std::span<const int> columns, std::span<const double> changes) const;
  Line alongAllBut(std::span<const int> columns, std::span<const double> parts,
                   std::span<const double> beta) const;
  static double gain(const Line& line, double t) { return line.gain(t); }
  void move(const Line& line, double t);
  void refresh(std::span<const double> beta);

  /// Changes X'y so that, at `beta`, the columns have these dot products with the residual.
  void setSlopes(std::span<const double> beta, std::span<const double> slopes);
  std::span<const double> slopes() const { return slopes_; }

  double rounding = 0;

 private:
  Matrix gram_;
  std::vector<double> xty_;
  double yty_;
  std::vector<double> slopes_;
  double residualSquares_;
};

static_assert(Design<GramDesign>);

}  // namespace farrier
