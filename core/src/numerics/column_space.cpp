#include "numerics/column_space.hpp"

#include <Eigen/QR>
#include <algorithm>

#include "jobs/watch.hpp"
#include "numerics/eigen.hpp"
#include "numerics/scalar.hpp"
#include "numerics/slices.hpp"
#include "numerics/vectors.hpp"

namespace farrier {
namespace {

constexpr double negligibleShare = 1e-11;

}  // namespace

/// The columns, at length 1 and in the order of `pivots`, are `basis` times `triangle`.
struct ColumnSpace::Factors {
  Eigen::MatrixXd basis;
  Eigen::MatrixXd triangle;
  Eigen::VectorXi pivots;
  Eigen::VectorXd lengths;
};

ColumnSpace::ColumnSpace(const Matrix& columns) : factors_(std::make_unique<Factors>()) {
  auto& [basis, triangle, pivots, lengths] = *factors_;
  basis.resize(columns.rows, 0);
  if (columns.columns == 0) return;
  lengths = view(columns).colwise().norm();
  Eigen::MatrixXd work = view(columns) * lengths.cwiseInverse().asDiagonal();
  pivots = Eigen::VectorXi::LinSpaced(columns.columns, 0, columns.columns - 1);
  // Householder's QR with column pivoting. Eigen's own is one call, which could not be cancelled.
  const Eigen::Index most = std::min(work.rows(), work.cols());
  Eigen::VectorXd scales(most);
  Eigen::VectorXd scratch(work.cols());
  Eigen::Index rank = 0;
  for (; rank < most; ++rank) {
    checkpoint();
    auto rest = work.bottomRightCorner(work.rows() - rank, work.cols() - rank);
    Eigen::Index longest = 0;
    if (!(rest.colwise().squaredNorm().maxCoeff(&longest) > square(negligibleShare))) break;
    work.col(rank).swap(work.col(rank + longest));
    std::swap(pivots[rank], pivots[rank + longest]);
    double diagonal = 0;
    rest.col(0).makeHouseholderInPlace(scales[rank], diagonal);
    rest(0, 0) = diagonal;
    rest.rightCols(rest.cols() - 1)
        .applyHouseholderOnTheLeft(rest.col(0).tail(rest.rows() - 1), scales[rank], scratch.data());
  }
  triangle = work.topLeftCorner(rank, rank);
  basis = Eigen::MatrixXd::Identity(columns.rows, rank);
  for (Eigen::Index k = rank - 1; k >= 0; --k) {
    checkpoint();
    basis.bottomRightCorner(basis.rows() - k, rank - k)
        .applyHouseholderOnTheLeft(work.col(k).tail(work.rows() - k - 1), scales[k], scratch.data());
  }
}

ColumnSpace::~ColumnSpace() = default;

int ColumnSpace::rank() const { return static_cast<int>(factors_->basis.cols()); }

std::vector<double> ColumnSpace::project(std::span<double> vector) const {
  const auto& [basis, triangle, pivots, lengths] = *factors_;
  Eigen::Map<Eigen::VectorXd> remainder(vector.data(), basis.rows());
  Eigen::VectorXd coordinates = Eigen::VectorXd::Zero(rank());
  const auto subtract = [&, &basis = basis] {
    const Eigen::VectorXd along = basis.transpose() * remainder;
    remainder.noalias() -= basis * along;
    coordinates += along;
    return dot(vector, vector);
  };
  const double before = dot(vector, vector);
  // After heavy cancellation the remainder is not orthogonal, and a second pass is enough to make it so.
  if (subtract() < 1e-4 * before && subtract() < square(negligibleShare) * before) remainder.setZero();
  triangle.triangularView<Eigen::Upper>().solveInPlace(coordinates);
  std::vector<double> coefficients(lengths.size());
  for (int k = 0; k < rank(); ++k) coefficients[pivots[k]] = coordinates[k] / lengths[pivots[k]];
  return coefficients;
}

double dropRedundantRows(Matrix& x, std::vector<double>& y) {
  const int columns = x.columns;
  Eigen::MatrixXd joined(x.rows, columns + 1);
  for (int j = 0; j < columns; ++j) {
    checkpoint();
    joined.col(j) = view(x).col(j);
  }
  joined.col(columns) = view(y);
  x = Matrix::zeros(columns, columns);
  // In panels of a fraction of a second each, so that it can be cancelled.
  const auto widest =
      static_cast<Eigen::Index>(std::max(4.0, std::sqrt(2e8 / static_cast<double>(joined.rows()))));
  for (Eigen::Index first = 0; first <= columns; first += widest) {
    checkpoint();
    const auto panelFrom = [&](Eigen::Index left) {
      return joined.block(first, left, joined.rows() - first, std::min(widest, columns + 1 - left));
    };
    Eigen::Ref<Eigen::MatrixXd> panel = panelFrom(first);
    const Eigen::HouseholderQR<Eigen::Ref<Eigen::MatrixXd>> inPlace(panel);
    for (Eigen::Index left = first + widest; left <= columns; left += widest) {
      checkpoint();
      panelFrom(left).applyOnTheLeft(inPlace.householderQ().transpose());
    }
  }
  for (int j = 0; j < columns; ++j) std::copy_n(joined.col(j).data(), j + 1, columnOf(x, j).begin());
  y.assign(joined.col(columns).data(), joined.col(columns).data() + columns);
  return square(joined(columns, columns));
}

}  // namespace farrier
