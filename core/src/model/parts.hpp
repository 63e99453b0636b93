#pragma once

#include <vector>

#include "farrier/model.hpp"

namespace farrier {

/// Each of a model's groupings, in order.
template <class AnyModel>
auto groupingsOf(AnyModel& model) {
  std::vector<decltype(&*model.clusters)> groupings;
  if (model.clusters) groupings.push_back(&*model.clusters);
  if (!model.otherClusters) return groupings;
  for (auto& other : *model.otherClusters) groupings.push_back(&other);
  return groupings;
}

inline int componentsOf(const SavedClusters& saved) {
  return 1 + (saved.slopes ? static_cast<int>(saved.slopes->size()) : 0);
}

/// The model in which a competing event is the only one.
inline Model modelOfCause(const Model& model, const CompetingRisk& risk) {
  return {.kind = model.kind,
          .names = model.names,
          .linear = risk.linear,
          .clusters = risk.clusters,
          .hazards = risk.hazards,
          .otherClusters = risk.otherClusters};
}

}  // namespace farrier
