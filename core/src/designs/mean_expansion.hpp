#pragma once

#include "designs/likelihood_fit.hpp"

namespace farrier {

/// Takes `values` as the last of `count` into their mean.
inline void addToMean(Values values, int count, std::vector<double>& mean) {
  mean.resize(values.size());
  for (std::size_t i = 0; i < mean.size(); ++i) mean[i] += (values[i] - mean[i]) / count;
}

/// Each row's eta, score and curvature, averaged over some of a chain's draws. The quadratic that they make
/// fits the log likelihood better, over the posterior, than its expansion about any one point.
struct MeanExpansion : Expansion {
  void add(const Expansion& point) {
    ++count;
    addToMean(point.eta, count, eta);
    addToMean(point.score, count, score);
    addToMean(point.curvature, count, curvature);
  }

  int count = 0;
};

}  // namespace farrier
