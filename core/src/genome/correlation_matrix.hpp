#pragma once

#include <Eigen/Core>
#include <vector>

#include "farrier/summary.hpp"

namespace farrier::genome {

/// Computed from the genotypes, or checked and made exactly symmetric. `block` is its place, for messages.
Eigen::MatrixXf matrixOf(BlockData data, int size, int block);

/// Counts whichever allele makes each z-score positive, and returns -1 for those that changed and 1 for the
/// rest. All that follows is then the same to the last bit, whichever allele the user counted.
std::vector<double> orient(Eigen::MatrixXf& correlations, std::vector<double>& z);

[[noreturn]] void refuseIndefinite(int block);

/// "The correlations", or those of a block after the first.
Message correlationsNamed(int block);

}  // namespace farrier::genome
