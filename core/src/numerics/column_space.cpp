#include "numerics/column_space.hpp"

#include <Eigen/QR>
#include <algorithm>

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
  const Eigen::MatrixXd units = view(columns) * lengths.cwiseInverse().asDiagonal();
  Eigen::ColPivHouseholderQR<Eigen::MatrixXd> qr(units);
  const Eigen::Index rank = qr.setThreshold(negligibleShare).rank();
  triangle = qr.matrixR().topLeftCorner(rank, rank);
  pivots = qr.colsPermutation().indices();
  basis = Eigen::MatrixXd::Identity(columns.rows, rank);
  basis.applyOnTheLeft(qr.householderQ().setLength(rank));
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
  joined << view(x), view(y);
  x = Matrix::zeros(columns, columns);
  const Eigen::HouseholderQR<Eigen::Ref<Eigen::MatrixXd>> inPlace(joined);
  for (int j = 0; j < columns; ++j) std::copy_n(joined.col(j).data(), j + 1, columnOf(x, j).begin());
  y.assign(joined.col(columns).data(), joined.col(columns).data() + columns);
  return square(joined(columns, columns));
}

}  // namespace farrier
