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

/// One grouping's part of the random effects.
struct GroupingPlaces {
  Places sds;
  /// Of component 1 with 0, then of 2 with 0 and 1, and so on.
  Places correlations;
  /// Component after component.
  Places effects;
};

/// Where a problem's parameters are in a draw.
struct DrawLayout {
  DrawLayout() = default;
  explicit DrawLayout(const RegressionProblem& problem) {
    const FamilyDefinition& family = problem.family();
    const auto next = [&](int count) { return Places{std::exchange(size, size + count), count}; };
    const int ownCount = static_cast<int>(family.ownNames(problem.outcome.classes).size());
    probes = next(problem.probes.columns);
    logTau = next(1);
    logSlab = next(problem.slabIsLearnt ? 1 : 0);
    sigma = next(family.traits.hasSigma ? 1 : 0);
    sparsity = next(1);
    int components = 0;
    int effects = 0;
    for (const RandomEffects& grouping : problem.outcome.groupings) {
      const int count = grouping.components();
      groupings.push_back(
          {.sds = {components, count}, .effects = {effects, count * grouping.clusters.count()}});
      components += count;
      effects += groupings.back().effects.count;
    }
    clusterSd = next(components);
    for (GroupingPlaces& places : groupings) {
      places.sds.first += clusterSd.first;
      places.correlations = next(places.sds.count * (places.sds.count - 1) / 2);
    }
    own = next(ownCount);
    alwaysWatched = probes ? probes.count : size;
    reported = next(ownCount);
    if (family.traits.hasSigma) effectiveNonzero = next(1);
    intercepts = next(family.traits.hasIntercept ? problem.predictors() : 0);
    coefficients = next(problem.coefficients());
    clusters = next(effects);
    for (GroupingPlaces& places : groupings) places.effects.first += clusters.first;
    diagnosed = probes ? probes.count : size;
    // It then rests on the curvature that each chain froze for itself, so sound chains could disagree on it.
    if (!family.traits.hasSigma) effectiveNonzero = next(1);
    logWeights = next(static_cast<int>(problem.variants.size()));
    slabSlope = next(problem.slabPrecision > 0 && !problem.slabIsLearnt ? 1 : 0);
    isNonzero = next(problem.recordsZeros ? coefficients.count : 0);
  }

  /// Linear predictors of new rows. If there are any, sampling stops on them alone.
  Places probes;
  /// These are shared by all the coefficients, and tend to be the slowest.
  Places logTau, logSlab, sigma, sparsity, clusterSd, own;
  std::vector<GroupingPlaces> groupings;
  int alwaysWatched = 0;
  /// The family's own parameters as they are reported, and the intercepts where the user's x is 0.
  Places reported, intercepts;
  Places effectiveNonzero, coefficients, clusters;
  /// The places before this one decide when to stop.
  int diagnosed = 0;
  /// One for each variant of the prior; and the slope of the log prior in the log of a fixed slab.
  Places logWeights, slabSlope;
  Places isNonzero;
  int size = 0;
};

}  // namespace farrier
