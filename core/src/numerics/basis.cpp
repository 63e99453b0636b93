#include "numerics/basis.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "numerics/slices.hpp"
#include "numerics/vectors.hpp"

namespace farrier {

std::vector<double> Basis::project(std::span<double> vector) const {
  std::vector<double> coordinates(vectors_.size());
  const auto subtract = [&] {
    for (std::size_t k = 0; k < vectors_.size(); ++k) {
      const double along = dot(vectors_[k], vector);
      addScaled(vectors_[k], -along, vector);
      coordinates[k] += along;
    }
    return dot(vector, vector);
  };
  const double before = dot(vector, vector);
  // After heavy cancellation the remainder is not orthogonal, and a second pass is enough to make it so.
  if (subtract() < 1e-4 * before && subtract() < 1e-22 * before) std::ranges::fill(vector, 0);
  return coordinates;
}

std::vector<double> Basis::add(std::span<const double> vector) {
  std::vector<double> remainder(vector.begin(), vector.end());
  std::vector<double> coordinates = project(remainder);
  const double length = std::sqrt(dot(remainder, remainder));
  if (length > 0) {
    for (double& value : remainder) value /= length;
    vectors_.push_back(std::move(remainder));
    coordinates.push_back(length);
  }
  return coordinates;
}

double dropRedundantRows(Matrix& x, std::vector<double>& y) {
  Basis basis;
  std::vector<std::vector<double>> columns(x.columns);
  for (int j = 0; j < x.columns; ++j) columns[j] = basis.add(columnOf(x, j));
  x = Matrix::zeros(basis.size(), x.columns);
  for (int j = 0; j < x.columns; ++j) std::ranges::copy(columns[j], columnOf(x, j).begin());
  std::vector<double> remainder = std::move(y);
  y = basis.project(remainder);
  return dot(remainder, remainder);
}

}  // namespace farrier
