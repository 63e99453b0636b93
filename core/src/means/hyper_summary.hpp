#pragma once

#include "farrier/means.hpp"
#include "means/hyperposterior.hpp"

namespace farrier::means {

struct HyperSummary {
  ScaleSummary tau;
  std::optional<TauDensity> tauDensity;
  Summary sigma;
  std::optional<SparsitySummary> sparsity;
};

HyperSummary summarize(const MarginalModel& model, const Hyperposterior& posterior, double level);

}  // namespace farrier::means
