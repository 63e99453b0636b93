#include "genome/correlation_matrix.hpp"

#include <cmath>

#include "genome/genotypes.hpp"
#include "support/checks.hpp"

namespace farrier::genome {
namespace {

/// Enough for a file that was written to three decimals.
constexpr float roundingAllowed = 1.1e-3F;
/// Products of smaller correlations would be subnormal, which processors handle many times slower.
constexpr float negligible = 1e-8F;

[[noreturn]] void refuseMatrix(int block, const Message& fault) {
  throw Error("invalid-data", phrase("{} {}", correlationsNamed(block), fault));
}

void checkAndMirror(Eigen::MatrixXf& matrix, int block) {
  for (int j = 0; j < matrix.cols(); ++j) {
    if (!(std::abs(matrix(j, j) - 1) <= roundingAllowed)) {
      refuseMatrix(block,
                   phrase("must have ones on their diagonal, but row {} has {}. If they are covariances, "
                          "divide each by the two standard deviations.",
                          j + 1, matrix(j, j)));
    }
    matrix(j, j) = 1;
  }
  for (int j = 0; j < matrix.cols(); ++j) {
    for (int i = j + 1; i < matrix.rows(); ++i) {
      const float below = matrix(i, j);
      const float above = matrix(j, i);
      if (!(std::abs(below) <= 1 + roundingAllowed && std::abs(above) <= 1 + roundingAllowed)) {
        refuseMatrix(block, phrase("must be from -1 to 1, but that of variants {} and {} is {}.", j + 1,
                                   i + 1, std::abs(below) <= 1 ? above : below));
      }
      if (std::abs(below - above) > roundingAllowed) {
        refuseMatrix(block,
                     phrase("must be symmetric, but row {}, column {} is {} and row {}, column {} is {}. "
                            "Give both halves of the matrix.",
                            i + 1, j + 1, below, j + 1, i + 1, above));
      }
      matrix(i, j) = matrix(j, i) = std::abs(below) < negligible ? 0 : (below + above) / 2;
    }
  }
}

}  // namespace

Message correlationsNamed(int block) {
  return block == 0 ? phrase("The `correlations`") : phrase("The `correlations` of block {}", block + 1);
}

void refuseIndefinite(int block) {
  refuseMatrix(block,
               "are not a correlation matrix: no variants could have them all at once. Compute them from "
               "one set of people, with their signs, and set no small ones to 0.");
}

Eigen::MatrixXf matrixOf(BlockData data, int size, int block) {
  if (!data.genotypes.bytes.empty()) {
    if (const int variants = variantsIn(data.genotypes); variants != size)
      refuseMatrix(block, phrase("are of {} variants, but the genotypes are of {}.", size, variants));
    return correlationsOf(data.genotypes);
  }
  if (data.correlations.size() != static_cast<std::size_t>(size) * size) {
    refuseMatrix(block, phrase("must have {} rows of {} values, but there are {} values.", size, size,
                               show(1.0 * data.correlations.size(), 12)));
  }
  Eigen::MatrixXf matrix = Eigen::MatrixXf::Map(data.correlations.data(), size, size);
  data.correlations = std::vector<float>();
  checkAndMirror(matrix, block);
  return matrix;
}

std::vector<double> orient(Eigen::MatrixXf& correlations, std::vector<double>& z) {
  const int size = static_cast<int>(z.size());
  std::vector<double> signs(size);
  Eigen::ArrayXf factors(size);
  for (int j = 0; j < size; ++j) {
    // A z-score of 0 takes its side from the first neighbour that has one.
    double side = z[j];
    for (int k = 0; k < size && side == 0; ++k) side = correlations(k, j) * z[k];
    factors[j] = side < 0 ? -1 : 1;
    signs[j] = factors[j];
  }
  for (int j = 0; j < size; ++j) {
    z[j] = std::abs(z[j]);
    correlations.col(j).array() *= factors * factors[j];
  }
  return signs;
}

}  // namespace farrier::genome
