#pragma once

#include <Eigen/Core>

// The two cubic costs of a block. In WebAssembly, Eigen's products run at under half the speed of one small
// tile that is written out.

namespace farrier::genome {

/// Adds `factor` A A' to the lower triangle of `to`, which may have only its first columns. Entries just
/// above the diagonal may change too.
void addOuterProduct(const Eigen::Ref<const Eigen::MatrixXf>& a, float factor,
                     Eigen::Ref<Eigen::MatrixXf> to);

/// Replaces the lower triangle by its Cholesky factor. Returns false if the matrix is not positive definite.
bool factorInPlace(Eigen::MatrixXf& matrix);

}  // namespace farrier::genome
