#include "numerics/outer_product.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "jobs/watch.hpp"
#include "numerics/vectors.hpp"

namespace farrier {
namespace {

template <class Scalar>
class Tiles {
 public:
  using Dense = Eigen::Matrix<Scalar, Eigen::Dynamic, Eigen::Dynamic>;

  static void add(const Eigen::Ref<const Dense>& a, Scalar factor, Eigen::Ref<Dense>& to) {
    for (Eigen::Index first = 0; first < a.cols(); first += deepest) {
      const Eigen::Index depth = std::min(deepest, a.cols() - first);
      const std::vector<Scalar> strips = inStrips(a, first, depth);
      for (Eigen::Index j = 0; j < to.cols(); j += columns) {
        if (j % 256 == 0 && to.rows() > 256) checkpoint();
        const Eigen::Index top = j / rows * rows;
        for (Eigen::Index i = top; i < to.rows(); i += rows)
          addPart(factor * tileOf(&strips[i * depth], &strips[top * depth + j % rows], depth), i, j, to);
      }
    }
  }

 private:
  static constexpr Eigen::Index lanes = vectorBytes / sizeof(Scalar);
  static constexpr Eigen::Index rows = 2 * lanes;
  static constexpr Eigen::Index columns = 4;
  static constexpr Eigen::Index deepest = 256;
  using Vector = Eigen::Array<Scalar, lanes, 1>;
  using Tile = Eigen::Matrix<Scalar, rows, columns>;

  /// Strips of `rows` rows, each column after column, so that a tile reads memory in order.
  static std::vector<Scalar> inStrips(const Eigen::Ref<const Dense>& a, Eigen::Index first,
                                      Eigen::Index depth) {
    std::vector<Scalar> strips((a.rows() + rows - 1) / rows * rows * depth);
    const Eigen::Index whole = a.rows() / rows * rows;
    for (Eigen::Index k = 0; k < depth; ++k) {
      const Scalar* column = a.col(first + k).data();
      for (Eigen::Index i = 0; i < whole; i += rows)
        std::copy_n(column + i, rows, &strips[i * depth + k * rows]);
      for (Eigen::Index i = whole; i < a.rows(); ++i)
        strips[whole * depth + k * rows + i - whole] = column[i];
    }
    return strips;
  }

  /// Its eight sums stay in registers.
  static Tile tileOf(const Scalar* down, const Scalar* across, Eigen::Index depth) {
    Vector a0 = Vector::Zero(), a1 = a0, b0 = a0, b1 = a0, c0 = a0, c1 = a0, d0 = a0, d1 = a0;
    for (const Scalar* end = down + depth * rows; down != end; down += rows, across += rows) {
      const Vector upper = Vector::Map(down);
      const Vector lower = Vector::Map(down + lanes);
      const auto addTimes = [&](Vector& first, Vector& second, Scalar value) {
        const Vector factor = Vector::Constant(value);
        first += upper * factor;
        second += lower * factor;
      };
      addTimes(a0, a1, across[0]);
      addTimes(b0, b1, across[1]);
      addTimes(c0, c1, across[2]);
      addTimes(d0, d1, across[3]);
    }
    Tile tile;
    Scalar* place = tile.data();
    for (const Vector& sums : {a0, a1, b0, b1, c0, c1, d0, d1})
      Vector::Map(std::exchange(place, place + lanes)) = sums;
    return tile;
  }

  /// As much of the tile as lies within `to`.
  static void addPart(const Tile& tile, Eigen::Index top, Eigen::Index left, Eigen::Ref<Dense>& to) {
    if (top + rows <= to.rows() && left + columns <= to.cols()) {
      to.template block<rows, columns>(top, left) += tile;
      return;
    }
    for (Eigen::Index j = left; j < std::min(left + columns, to.cols()); ++j) {
      for (Eigen::Index i = top; i < std::min(top + rows, to.rows()); ++i)
        to(i, j) += tile(i - top, j - left);
    }
  }
};

}  // namespace

void addOuterProduct(const Eigen::Ref<const Eigen::MatrixXf>& a, float factor,
                     Eigen::Ref<Eigen::MatrixXf> to) {
  Tiles<float>::add(a, factor, to);
}

void addOuterProduct(const Eigen::Ref<const Eigen::MatrixXd>& a, double factor,
                     Eigen::Ref<Eigen::MatrixXd> to) {
  Tiles<double>::add(a, factor, to);
}

void addCrossProducts(const Eigen::Ref<const Eigen::MatrixXd>& x, const Eigen::VectorXd& roots,
                      Eigen::Ref<Eigen::MatrixXd> to) {
  constexpr Eigen::Index rowsAtOnce = 256;
  for (Eigen::Index first = 0; first < x.rows(); first += rowsAtOnce) {
    checkpoint();
    const Eigen::Index rows = std::min(rowsAtOnce, x.rows() - first);
    const Eigen::MatrixXd scaled =
        x.middleRows(first, rows).transpose() * roots.segment(first, rows).asDiagonal();
    Tiles<double>::add(scaled, 1, to);
  }
}

}  // namespace farrier
