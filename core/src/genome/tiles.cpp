#include "genome/tiles.hpp"

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

namespace farrier::genome {
namespace {

using Four = Eigen::Array4f;
constexpr Eigen::Index tileRows = 8;
constexpr Eigen::Index tileColumns = 4;
constexpr Eigen::Index deepest = 256;

/// Strips of `tileRows` rows, each column after column, so that a tile reads memory in order.
std::vector<float> inStrips(const Eigen::Ref<const Eigen::MatrixXf>& a) {
  std::vector<float> strips((a.rows() + tileRows - 1) / tileRows * tileRows * a.cols());
  for (Eigen::Index k = 0; k < a.cols(); ++k) {
    for (Eigen::Index i = 0; i < a.rows(); ++i)
      strips[(i / tileRows * a.cols() + k) * tileRows + i % tileRows] = a(i, k);
  }
  return strips;
}

/// Its eight sums stay in registers.
Eigen::Matrix<float, tileRows, tileColumns> tileOf(const float* rows, const float* columns,
                                                   Eigen::Index depth) {
  Four a0 = Four::Zero(), a1 = a0, b0 = a0, b1 = a0, c0 = a0, c1 = a0, d0 = a0, d1 = a0;
  for (const float* end = rows + depth * tileRows; rows != end; rows += tileRows, columns += tileRows) {
    const Four upper = Four::Map(rows);
    const Four lower = Four::Map(rows + 4);
    const auto add = [&](Four& first, Four& second, float value) {
      const Four factor = Four::Constant(value);
      first += upper * factor;
      second += lower * factor;
    };
    add(a0, a1, columns[0]);
    add(b0, b1, columns[1]);
    add(c0, c1, columns[2]);
    add(d0, d1, columns[3]);
  }
  Eigen::Matrix<float, tileRows, tileColumns> tile;
  float* place = tile.data();
  for (const Four& sums : {a0, a1, b0, b1, c0, c1, d0, d1}) Four::Map(std::exchange(place, place + 4)) = sums;
  return tile;
}

/// Of the first columns of a matrix, from their diagonal down. Halving them leaves nearly all the work to
/// tiles.
bool factorColumns(Eigen::Ref<Eigen::MatrixXf> panel) {
  const Eigen::Index width = panel.cols();
  if (width > tileRows) {
    const Eigen::Index half = std::min<Eigen::Index>((width / 2 + tileRows - 1) / tileRows * tileRows, 128);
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

void addOuterProduct(const Eigen::Ref<const Eigen::MatrixXf>& a, float factor,
                     Eigen::Ref<Eigen::MatrixXf> to) {
  for (Eigen::Index first = 0; first < a.cols(); first += deepest) {
    const Eigen::Index depth = std::min(deepest, a.cols() - first);
    const std::vector<float> strips = inStrips(a.middleCols(first, depth));
    for (Eigen::Index j = 0; j < to.cols(); j += tileColumns) {
      const Eigen::Index top = j / tileRows * tileRows;
      for (Eigen::Index i = top; i < to.rows(); i += tileRows) {
        const auto tile = tileOf(&strips[i * depth], &strips[top * depth + j % tileRows], depth);
        const Eigen::Index rows = std::min(tileRows, to.rows() - i);
        const Eigen::Index columns = std::min(tileColumns, to.cols() - j);
        if (rows == tileRows && columns == tileColumns) {
          to.block<tileRows, tileColumns>(i, j) += factor * tile;
        } else {
          to.block(i, j, rows, columns) += factor * tile.topLeftCorner(rows, columns);
        }
      }
    }
  }
}

bool factorInPlace(Eigen::MatrixXf& matrix) { return factorColumns(matrix); }

}  // namespace farrier::genome
