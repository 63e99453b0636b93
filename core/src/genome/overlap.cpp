#include "genome/overlap.hpp"

#include "genome/cholesky.hpp"
#include "genome/shrinkage_search.hpp"
#include "numerics/eigen.hpp"
#include "numerics/outer_product.hpp"
#include "numerics/scalar.hpp"

namespace farrier::genome {
namespace {

Eigen::MatrixXf withOverlaps(Eigen::MatrixXf matrix, const Eigen::ArrayXf& ratios, float nested) {
  for (Eigen::Index j = 0; j < matrix.cols(); ++j) {
    matrix.col(j).array() *=
        nested * ratios.min(ratios[j]) / ratios.max(ratios[j]) + (1 - nested) * ratios[j] * ratios;
    matrix(j, j) = 1;
  }
  return matrix;
}

}  // namespace

Eigen::MatrixXf covarianceOfScores(const Eigen::MatrixXf& correlations, std::span<const double> sizeRatios,
                                   std::span<const double> z) {
  constexpr double usualShrinkage = 0.02;
  const Eigen::ArrayXf ratios = view(sizeRatios).cast<float>() / view(sizeRatios).maxCoeff();
  float nested = 1;
  double best = -infinity;
  for (const float trial : {1.0F, 0.5F, 0.0F}) {
    const double log = likelihoodOf(withOverlaps(correlations, ratios, trial), z, usualShrinkage, 0).log;
    if (log <= best) break;
    best = log;
    nested = trial;
  }
  return withOverlaps(correlations, ratios, nested);
}

// The Cholesky factor of C, continued into the rows below it, turns each of those into itself times L^-T.
Evidence whitened(const Eigen::MatrixXf& correlations, const Eigen::MatrixXf& covariance,
                  std::span<const double> sizeRatios, std::span<const double> z) {
  const Eigen::Index size = correlations.rows();
  Eigen::MatrixXf stacked(2 * size + 1, size);
  for (Eigen::Index j = 0; j < size; ++j) {
    stacked.col(j).head(size) = covariance.col(j);
    stacked.col(j).segment(size, size) = static_cast<float>(sizeRatios[j]) * correlations.col(j);
    stacked(2 * size, j) = static_cast<float>(z[j]);
  }
  if (!factorInPlace(stacked)) return {};
  Eigen::MatrixXf lower = Eigen::MatrixXf::Zero(size + 1, size + 1);
  addOuterProduct(stacked.bottomRows(size + 1), 1, lower);
  stacked.resize(0, 0);
  Evidence products{.gram = lower.topLeftCorner(size, size).selfadjointView<Eigen::Lower>()};
  for (Eigen::Index j = 0; j < size; ++j) products.xty.push_back(lower(size, j));
  return products;
}

}  // namespace farrier::genome
