#include "model/kernel_basis.hpp"

#include <algorithm>
#include <cmath>

#include "jobs/watch.hpp"
#include "numerics/inverse.hpp"
#include "numerics/ordering.hpp"
#include "numerics/scalar.hpp"
#include "numerics/slices.hpp"
#include "numerics/vectors.hpp"

namespace farrier {
namespace {

constexpr int nearestCenters = 12;
/// Keeps the covariance of close centres positive definite.
constexpr double kernelNugget = 1e-6;

/// A column for each row, in units of the widths.
Matrix pointsOf(const KernelBasis& basis, const Matrix& x) {
  const Matrix even = warped(x, basis.warp);
  Matrix points = Matrix::zeros(x.columns, x.rows);
  for (int i = 0; i < x.rows; ++i) {
    for (int d = 0; d < x.columns; ++d) points(d, i) = even(i, d) / basis.widths[d];
  }
  return points;
}

double kernelBetween(std::span<const double> a, std::span<const double> b) {
  double sum = 0;
  for (std::size_t d = 0; d < a.size(); ++d) sum += square(a[d] - b[d]);
  return std::exp(-sum / 2);
}

}  // namespace

Matrix warped(Matrix x, const std::optional<Warp>& warp) {
  for (int d = 0; warp && d < x.columns; ++d) {
    if (warp->scale[d] == 0) continue;
    for (double& value : columnOf(x, d)) value = std::asinh((value - warp->origin[d]) / warp->scale[d]);
  }
  return x;
}

Matrix kernelColumns(const KernelBasis& basis, const Matrix& x) {
  const Matrix rows = warped(x, basis.warp);
  const Matrix centers = warped(basis.centers, basis.warp);
  Matrix columns = Matrix::zeros(x.rows, centers.rows);
  for (int k = 0; k < columns.columns; ++k) {
    checkpoint();
    const std::span<double> column = columnOf(columns, k);
    for (int d = 0; d < x.columns; ++d) {
      for (int i = 0; i < x.rows; ++i) column[i] += square((rows(i, d) - centers(k, d)) / basis.widths[d]);
    }
    for (double& value : column) value = std::exp(-value / 2);
  }
  return columns;
}

std::vector<double> unexploredShares(const KernelBasis& basis, const Matrix& x, bool passesOverOwn) {
  const Matrix points = pointsOf(basis, x);
  const Matrix centers = pointsOf(basis, basis.centers);
  std::vector<double> shares(x.rows, 1);
  std::vector<double> closeness(centers.columns);
  for (int i = 0; i < x.rows; ++i) {
    checkpoint();
    for (int k = 0; k < centers.columns; ++k)
      closeness[k] = kernelBetween(columnOf(points, i), columnOf(centers, k));
    std::vector<int> nearest = largestFirst(closeness, nearestCenters);
    if (passesOverOwn) nearest.erase(nearest.begin());
    const int count = static_cast<int>(nearest.size());
    Matrix covariance = Matrix::zeros(count, count);
    for (int a = 0; a < count; ++a) {
      covariance(a, a) = 1 + kernelNugget;
      for (int b = 0; b < a; ++b)
        covariance(a, b) = covariance(b, a) =
            kernelBetween(columnOf(centers, nearest[a]), columnOf(centers, nearest[b]));
    }
    const std::optional<Matrix> root = inverseRoot(covariance);
    const std::vector<double> links = selectEntries(closeness, nearest);
    for (int a = 0; root && a < count; ++a) shares[i] -= square(dot(columnOf(*root, a), links));
  }
  return shares;
}

std::vector<double> unexploredSds(const KernelBasis& basis, const Matrix& x) {
  std::vector<double> sds = unexploredShares(basis, x);
  const auto [sd, usualShare] = *basis.unexplored;
  for (double& share : sds) share = sd * std::sqrt(std::max(share - usualShare - 2 * kernelNugget, 0.0));
  return sds;
}

}  // namespace farrier
