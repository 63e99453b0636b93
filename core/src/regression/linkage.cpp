#include "regression/linkage.hpp"

#include <algorithm>

#include "numerics/eigen.hpp"
#include "numerics/outer_product.hpp"

namespace farrier {
namespace {

Eigen::MatrixXd absoluteCorrelations(const Matrix& columns) {
  Eigen::MatrixXd lower = Eigen::MatrixXd::Zero(columns.columns, columns.columns);
  addCrossProducts(view(columns), Eigen::VectorXd::Ones(columns.rows), lower);
  const Eigen::VectorXd scales = lower.diagonal().cwiseSqrt().cwiseInverse();
  lower = scales.asDiagonal() * lower * scales.asDiagonal();
  for (int j = 0; j < columns.columns; ++j) lower.col(j).head(j + 1).setZero();
  return (lower + lower.transpose()).cwiseAbs();
}

}  // namespace

// Follows a chain of nearest neighbours until two are each other's nearest, and merges those.
std::vector<std::vector<int>> correlatedClusters(const Matrix& columns, double threshold) {
  Eigen::MatrixXd similarity = absoluteCorrelations(columns);
  std::vector<std::vector<int>> clusters(columns.columns);
  for (int j = 0; j < columns.columns; ++j) clusters[j] = {j};

  std::vector<int> chain;
  for (int start = 0; start < columns.columns; ++start) {
    chain = {start};
    while (!chain.empty()) {
      const int last = chain.back();
      int nearest = 0;
      const double closest = similarity.col(last).maxCoeff(&nearest);
      const int previous = chain.size() > 1 ? chain[chain.size() - 2] : last;
      if (closest < threshold - 1e-12) {
        chain.pop_back();
      } else if (similarity(previous, last) < closest) {
        chain.push_back(nearest);
      } else {
        similarity.col(previous) = similarity.col(previous).cwiseMin(similarity.col(last));
        similarity.row(previous) = similarity.col(previous).transpose().eval();
        similarity.col(last).setZero();
        similarity.row(last).setZero();
        clusters[previous].insert(clusters[previous].end(), clusters[last].begin(), clusters[last].end());
        clusters[last].clear();
        // The merged cluster may be further from the one before it, whose link must then be found again.
        chain.resize(std::max<std::size_t>(chain.size() - 2, 1));
      }
    }
  }
  std::erase_if(clusters, [](const std::vector<int>& cluster) { return cluster.size() < 2; });
  for (std::vector<int>& cluster : clusters) std::ranges::sort(cluster);
  return clusters;
}

}  // namespace farrier
