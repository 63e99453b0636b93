#pragma once

#include "numerics/inverse.hpp"
#include "numerics/vectors.hpp"
#include "regression/transition.hpp"

namespace farrier {

/// The intercepts of one grouping's clusters, or their slopes in one column.
class RandomComponent {
 public:
  RandomComponent(State& state, int grouping, int index)
      : rows_(state.problem.outcome.groupings[grouping]), own_(state.groupings[grouping]), index_(index) {}

  std::span<double> effects() const { return columnOf(own_.effects, index_); }
  bool isIntercept() const { return index_ == 0; }
  double weight(int row) const { return rows_.weight(row, index_); }

  /// What these effects add to each row's linear predictor.
  std::vector<double> byRow(Values ofCluster) const {
    std::vector<double> values = selectEntries(ofCluster, rows_.clusters.ofRow);
    if (index_ > 0) multiply(columnOf(rows_.slopes, index_ - 1), values, values);
    return values;
  }

  /// For each cluster, the sum over its rows of `term(row)` times the row's weight to the given power.
  std::vector<double> byCluster(int power, auto term) const {
    std::vector<double> sums(rows_.clusters.count());
    for (int i = 0; i < std::ssize(rows_.clusters.ofRow); ++i)
      sums[rows_.clusters.ofRow[i]] += term(i) * weight(i) * (power == 2 ? weight(i) : 1);
    return sums;
  }

  /// The normal prior of each effect, given the other components of its cluster.
  struct Prior {
    double precision;
    /// Each effect less its prior mean.
    std::vector<double> excess;
  };

  Prior prior() const {
    if (rows_.components() == 1) return {1 / own_.covariance(0, 0), copyOf(effects())};
    // The covariance moves only to matrices that have an inverse.
    const Matrix inverse = inverseOf(own_.covariance).value();
    Prior prior{inverse(index_, index_), std::vector<double>(own_.effects.rows)};
    for (int c = 0; c < inverse.columns; ++c)
      addScaled(columnOf(own_.effects, c), inverse(c, index_) / prior.precision, prior.excess);
    return prior;
  }

  /// Adds t times `changes` to the effects, where the fit has already made that move.
  void record(Fit auto& fit, Values changes, double t) const {
    fit.shiftOffsets(byRow(changes), t);
    addScaled(changes, t, effects());
  }

 private:
  const RandomEffects& rows_;
  GroupingState& own_;
  int index_;
};

inline std::vector<RandomComponent> componentsOf(State& state) {
  std::vector<RandomComponent> components;
  for (int g = 0; g < std::ssize(state.groupings); ++g) {
    for (int c = 0; c < state.groupings[g].effects.columns; ++c) components.emplace_back(state, g, c);
  }
  return components;
}

/// The work of passing over the rows once for each component.
inline double componentRows(const State& state) {
  double rows = 0;
  for (const GroupingState& grouping : state.groupings)
    rows += 1.0 * grouping.effects.columns * state.problem.x.rows;
  return rows;
}

}  // namespace farrier
