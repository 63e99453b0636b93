#pragma once

#include <Eigen/Core>

// In WebAssembly, Eigen's products run at under half the speed of one small tile that is written out.

namespace farrier {

/// Adds `factor` A A' to the lower triangle of `to`, which may have only its first columns. Entries just
/// above the diagonal may change too.
void addOuterProduct(const Eigen::Ref<const Eigen::MatrixXf>& a, float factor,
                     Eigen::Ref<Eigen::MatrixXf> to);
void addOuterProduct(const Eigen::Ref<const Eigen::MatrixXd>& a, double factor,
                     Eigen::Ref<Eigen::MatrixXd> to);

/// Adds X' diag(roots^2) X in the same way. It copies only a few rows at a time, and can be cancelled.
void addCrossProducts(const Eigen::Ref<const Eigen::MatrixXd>& x, const Eigen::VectorXd& roots,
                      Eigen::Ref<Eigen::MatrixXd> to);

}  // namespace farrier
