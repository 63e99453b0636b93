#pragma once

#include <Eigen/Core>

namespace farrier::genome {

/// Replaces the lower triangle by its Cholesky factor. Returns false if the matrix is not positive definite.
bool factorInPlace(Eigen::MatrixXf& matrix);

}  // namespace farrier::genome
