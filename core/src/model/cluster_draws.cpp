#include "model/cluster_draws.hpp"

#include <algorithm>
#include <map>

#include "model/draws.hpp"
#include "model/linear_draws.hpp"
#include "model/parts.hpp"
#include "numerics/sparse.hpp"

namespace farrier {

ClusterDraws::ClusterDraws(const Model& model, int grouping, const Matrix& x, const Labels* labels,
                           bool useDraws) {
  const SavedClusters& saved = *groupingsOf(model)[grouping];
  const int known = static_cast<int>(saved.names.size());
  const int components = componentsOf(saved);
  const Matrix all = useDraws ? unpack(saved.draws) : Matrix{1, known * components, saved.intercepts};
  for (int a = 0, factor = known * components; a < components; ++a) {
    Matrix& effects = effects_.emplace_back(Matrix::zeros(all.rows, known + 1));
    for (int k = 0; k < known; ++k)
      std::ranges::copy(columnOf(all, a * known + k), columnOf(effects, k).begin());
    // A new cluster's effects are each draw's Cholesky factor times normal scores. Stream 1 is that of the
    // gaps.
    for (int b = 0; b <= a && useDraws; ++b)
      addScaled(dealtScores(all.rows, 2 * (16 * grouping + b)), 1, columnOf(all, factor++),
                columnOf(effects, known));
  }
  for (const std::string& name : saved.slopes.value_or(Labels())) {
    const int j = static_cast<int>(std::ranges::find(model.names, name) - model.names.begin());
    for (double& value : columns_.emplace_back(denseColumn(x, j))) value -= model.linear->center[j];
  }
  clusterOfRow_.assign(x.rows, known);
  if (!labels || labels->empty()) return;
  requireOnePerRow("cluster", labels->size(), x.rows);
  std::map<std::string_view, int> places;
  for (int k = 0; k < known; ++k) places.emplace(saved.names[k], k);
  for (int i = 0; i < x.rows; ++i) {
    if (const auto found = places.find((*labels)[i]); found != places.end()) clusterOfRow_[i] = found->second;
  }
}

void ClusterDraws::addTo(std::span<double> draws, int row) const {
  for (std::size_t c = 0; c < effects_.size(); ++c)
    addScaled(columnOf(effects_[c], clusterOfRow_[row]), c == 0 ? 1 : columns_[c - 1][row], draws);
}

}  // namespace farrier
