#pragma once

#include <Eigen/Core>
#include <span>
#include <vector>

#include "farrier/types.hpp"

// Between the plain containers of the public headers and Eigen.

namespace farrier {

inline Eigen::Map<const Eigen::MatrixXd> view(const Matrix& matrix) {
  return {matrix.values.data(), matrix.rows, matrix.columns};
}

inline Eigen::Map<const Eigen::VectorXd> view(std::span<const double> values) {
  return {values.data(), static_cast<Eigen::Index>(values.size())};
}

inline std::vector<double> toVector(const Eigen::VectorXd& values) { return {values.begin(), values.end()}; }

}  // namespace farrier
