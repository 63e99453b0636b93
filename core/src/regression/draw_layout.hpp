#pragma once

#include <string>
#include <utility>

#include "regression/problem.hpp"

namespace farrier {

/// Some neighbouring places in a draw. There may be none.
struct Places {
  int first = 0;
  int count = 0;

  explicit operator bool() const { return count > 0; }
  int operator[](int k) const { return first + k; }
  int end() const { return first + count; }
  bool holds(int place) const { return place >= first && place < end(); }
};

/// Where a problem's parameters are in a draw.
struct DrawLayout {
  DrawLayout() = default;
  explicit DrawLayout(const RegressionProblem& problem) {
    const FamilyDefinition& family = problem.family();
    const auto next = [&](int count) { return Places{std::exchange(size, size + count), count}; };
    const int ownCount = static_cast<int>(family.ownNames(problem.outcome.classes).size());
    logTau = next(1);
    sigma = next(family.traits.hasSigma ? 1 : 0);
    sparsity = next(1);
    clusterSd = next(problem.hasClusters() ? 1 : 0);
    own = next(ownCount);
    alwaysWatched = size;
    reported = next(ownCount);
    effectiveNonzero = next(1);
    intercepts = next(family.traits.hasIntercept ? problem.predictors() : 0);
    coefficients = next(problem.coefficients());
    clusters = next(problem.outcome.clusters.count());
  }

  /// These are shared by all the coefficients, and tend to be the slowest. They come first.
  Places logTau, sigma, sparsity, clusterSd, own;
  int alwaysWatched = 0;
  /// The family's own parameters as they are reported, and the intercepts where the user's x is 0.
  Places reported, intercepts;
  Places effectiveNonzero, coefficients, clusters;
  int size = 0;
};

}  // namespace farrier
