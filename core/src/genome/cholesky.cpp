#include "genome/cholesky.hpp"

#include <algorithm>
#include <cmath>

#include "numerics/outer_product.hpp"

namespace farrier::genome {
namespace {

constexpr Eigen::Index strip = 8;

/// Of the first columns of a matrix, from their diagonal down. Halving them leaves nearly all the work to
/// `addOuterProduct`.
bool factorColumns(Eigen::Ref<Eigen::MatrixXf> panel) {
  const Eigen::Index width = panel.cols();
  if (width > strip) {
    const Eigen::Index half = std::min<Eigen::Index>((width / 2 + strip - 1) / strip * strip, 128);
    const Eigen::Index below = panel.rows() - half;
    if (!factorColumns(panel.leftCols(half))) return false;
    addOuterProduct(panel.bottomLeftCorner(below, half), -1, panel.bottomRightCorner(below, width - half));
    return factorColumns(panel.bottomRightCorner(below, width - half));
  }
  for (Eigen::Index j = 0; j < width; ++j) {
    auto column = panel.col(j).tail(panel.rows() - j);
    for (Eigen::Index k = 0; k < j; ++k) column -= panel(j, k) * panel.col(k).tail(column.size());
    if (!(column[0] > 0)) return false;
    column *= 1 / std::sqrt(column[0]);
  }
  return true;
}

}  // namespace

bool factorInPlace(Eigen::MatrixXf& matrix) { return factorColumns(matrix); }

}  // namespace farrier::genome
