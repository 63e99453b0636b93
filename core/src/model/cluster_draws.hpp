#pragma once

#include "families/likelihood.hpp"
#include "farrier/model.hpp"

namespace farrier {

/// What one grouping's random effects add to the linear predictor of new rows, under each saved draw.
class ClusterDraws {
 public:
  /// `x` has the model's columns. Without `labels`, every row is of a new cluster.
  ClusterDraws(const Model& model, int grouping, const Matrix& x, const Labels* labels, bool useDraws);

  void addTo(std::span<double> draws, int row) const;

 private:
  /// For each component: a row per draw and a column per cluster. The last stands for a new one.
  std::vector<Matrix> effects_;
  std::vector<int> clusterOfRow_;
  /// For each slope, its centred column.
  std::vector<std::vector<double>> columns_;
};

}  // namespace farrier
