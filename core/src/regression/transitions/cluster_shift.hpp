#pragma once

#include <map>
#include "numerics/slice.hpp"
#include "regression/transitions/cluster_intercepts.hpp"

namespace farrier {

/// The intercepts can stand in for a column that varies little within clusters, so that neither can move
/// alone. This moves such a coefficient and takes the column's mean in each cluster out of its intercept,
/// which changes the fit only by what varies within clusters.
template <Fit F>
class ClusterShift final : public Transition<F> {
 public:
  static bool applies(const State& state) { return state.problem.hasClusters(); }
  explicit ClusterShift(const State& state)
      : Transition<F>("cluster shift", {.passes = Passes::joint, .cost = passCost(state.problem)}) {}

  Tally apply(State& state, F& fit, const Turn& /*turn*/) override {
    Tally tally;
    for (const int j : leadingCoefficients(state, fit, 24)) {
      auto [place, isNew] = splits_.try_emplace(j);
      if (isNew) place->second = splitOf(state, j);
      if (place->second.withinShare < 0.8) tally += Tally::of(shift(state, fit, j, place->second));
    }
    if (!state.traits.hasIntercept) tally += Tally::of(shiftAll(state, fit));
    return tally;
  }

 private:
  struct Split {
    std::vector<double> means;
    /// Of the column's sum of squares.
    double withinShare = 0;
  };

  static std::vector<double> within(const State& state, int j, Values means) {
    const Values column = columnOf(state.problem.x, j);
    std::vector<double> rest(column.begin(), column.end());
    addScaled(byRow(state, means), -1, rest);
    return rest;
  }

  static Split splitOf(const State& state, int j) {
    const Values column = columnOf(state.problem.x, j);
    Split split{byCluster(state, [&](int i) { return column[i]; })};
    const std::vector<double> sizes = byCluster(state, [](int /*row*/) { return 1.0; });
    for (std::size_t k = 0; k < sizes.size(); ++k) split.means[k] /= std::max(sizes[k], 1.0);
    const std::vector<double> rest = within(state, j, split.means);
    split.withinShare = dot(rest, rest) / dot(column, column);
    return split;
  }

  static bool shift(State& state, F& fit, int j, const Split& split) {
    // The priors make a normal in the step, with this precision and this slope at 0.
    const double ofCoefficient = state.precision(j) / square(state.sigma);
    const double precision = dot(split.means, split.means) / square(state.clusterSd) + ofCoefficient;
    const double slope =
        dot(split.means, state.clusterIntercepts) / square(state.clusterSd) - ofCoefficient * state.beta[j];
    double step = 0;
    if (split.withinShare < 1e-24) {
      step = slope / precision + state.random.normal() / std::sqrt(precision);
    } else {
      const auto line = fit.alongRows(within(state, j, split.means));
      const double width =
          6 / std::sqrt(precision + split.withinShare * fit.squaredNorm(j) / square(state.sigma));
      step = sliceStep(state.random, width, [&](double t) {
        return Parabola{slope, precision}.gain(t) + fit.gain(line, t) / square(state.sigma);
      });
      fit.move(line, step);
    }
    state.beta[j] += step;
    recordInterceptChanges(state, fit, split.means, -step);
    return step != 0;
  }

  /// With no intercept, adding one number to every cluster's either cancels or is undone by the first of the
  /// family's own parameters.
  static bool shiftAll(State& state, F& fit) {
    const std::vector<double> ones(state.clusterIntercepts.size(), 1);
    const Parabola prior{-dot(ones, state.clusterIntercepts) / square(state.clusterSd),
                         dot(ones, ones) / square(state.clusterSd)};
    std::vector<double> own = state.own;
    const double step = sliceStep(state.random, 6 / std::sqrt(prior.squares), [&](double t) {
      if (!own.empty()) own[0] = state.own[0] + t;
      return prior.gain(t) + state.problem.family().ownLogPrior(own, state.problem.interceptPrecision);
    });
    if (!own.empty()) state.own[0] += step;
    fit.move(fit.alongRows(byRow(state, ones)), step);
    recordInterceptChanges(state, fit, ones, step);
    return step != 0;
  }

  std::map<int, Split> splits_;
};

}  // namespace farrier
