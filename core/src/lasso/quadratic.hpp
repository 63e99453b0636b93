#pragma once

#include <Eigen/Core>
#include <span>

#include "designs/predictor_columns.hpp"

namespace farrier::lasso {

inline std::span<double> entries(Eigen::VectorXd& vector) {
  return {vector.data(), static_cast<std::size_t>(vector.size())};
}

/// In the step d = beta' - beta: d' hessian d / 2 - slope' d + sum_j penalty[j] |beta'[j]|.
struct Quadratic {
  Eigen::Ref<const Eigen::MatrixXd> hessian;
  Eigen::VectorXd slope;
  Eigen::VectorXd penalty;
  Eigen::VectorXd beta;
};

/// Moves `beta` to the minimum, keeping `slope` current. It ends when no step of a whole sweep has
/// hessian(j, j) d[j]^2 above `threshold`, and returns false if it gave up first.
bool minimize(Quadratic& problem, double threshold);

/// The same, where the Hessian is X' diag(`curvature`) X over these columns. A step costs a column's
/// non-zeros. If the quadratic only approximates the objective, it is minimized only roughly.
bool minimizeOnRows(Quadratic& problem, const PredictorColumns& columns, std::span<const int> working,
                    std::span<const double> curvature, double threshold, bool isApproximate);

}  // namespace farrier::lasso
