#pragma once

#include <Eigen/Core>
#include <span>
#include <vector>

#include "genome/protocol.hpp"

namespace farrier::genome {

/// The z-scores that those of their closest correlates rule out, with the worst first. Only a few are asked:
/// from all the variants of a block, a panel would claim to predict each far better than it can.
std::vector<Contradiction> findContradictions(const Eigen::MatrixXf& correlations, std::span<const double> z,
                                              double shrinkage, double panelSize);

}  // namespace farrier::genome
