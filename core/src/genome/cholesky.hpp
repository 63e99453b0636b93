#pragma once

#include <Eigen/Core>

namespace farrier::genome {

/// Replaces the lower triangle by its Cholesky factor. Returns false if the matrix is not positive definite.
/// It may have more rows than columns, as the first columns of a larger one would.
bool factorInPlace(Eigen::MatrixXf& matrix);

}  // namespace farrier::genome
