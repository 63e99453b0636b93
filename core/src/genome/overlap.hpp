#pragma once

#include <Eigen/Core>
#include <span>
#include <vector>

// Variants that were measured in different numbers of people. With D the diagonal of their `sizeRatios`, the
// mean of z is D R b. Two z-scores are correlated only through the people whom both have, so their
// covariance C is R times a matrix of overlaps, entry by entry.

namespace farrier::genome {

/// X'X and X'y of the regression that has the same likelihood as the z-scores.
struct Evidence {
  Eigen::MatrixXf gram;
  std::vector<double> xty;
};

/// C, for whichever fits z best: smaller samples that lie within the larger, that are drawn independently,
/// or an even blend.
Eigen::MatrixXf covarianceOfScores(const Eigen::MatrixXf& correlations, std::span<const double> sizeRatios,
                                   std::span<const double> z);

/// R D C^-1 D R, and R D C^-1 z. Nothing if C is not positive definite.
Evidence whitened(const Eigen::MatrixXf& correlations, const Eigen::MatrixXf& covariance,
                  std::span<const double> sizeRatios, std::span<const double> z);

}  // namespace farrier::genome
