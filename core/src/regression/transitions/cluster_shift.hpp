#pragma once

#include <map>

#include "numerics/slice.hpp"
#include "numerics/sparse.hpp"
#include "regression/transitions/random_component.hpp"

namespace farrier {

/// Random intercepts can stand in for a column that varies little within clusters, and random slopes for
/// their own column, so that neither can move alone. This moves such a coefficient, and takes out of each
/// cluster's effect what it adds there. The fit then changes only by the rest of the column.
template <Fit F>
class ClusterShift final : public Transition<F> {
 public:
  static bool applies(const State& state) { return state.problem.hasClusters(); }
  explicit ClusterShift(const State& state)
      : Transition<F>("cluster shift", {.passes = Passes::joint, .cost = passCost(state.problem)}) {}

  Tally apply(State& state, F& fit, const Turn& /*turn*/) override {
    Tally tally;
    const std::vector<RandomComponent> components = componentsOf(state);
    for (const int j : leadingCoefficients(state, fit, 24)) {
      for (int c = 0; c < std::ssize(components); ++c) {
        auto [place, isNew] = splits_.try_emplace({j, c});
        if (isNew) place->second = splitOf(state, j, components[c]);
        if (place->second.restShare < 0.8)
          tally += Tally::of(shift(state, fit, j, components[c], place->second));
      }
    }
    for (const RandomComponent& component : components) {
      if (!state.traits.hasIntercept && component.isIntercept())
        tally += Tally::of(shiftAll(state, fit, component));
    }
    return tally;
  }

 private:
  struct Split {
    /// In each cluster, the effect that comes closest to the column.
    std::vector<double> means;
    /// Of the column's sum of squares.
    double restShare = 0;
  };

  static std::vector<double> restOf(const State& state, int j, const RandomComponent& component,
                                    Values means) {
    std::vector<double> rest = denseColumn(state.problem.x, j);
    addScaled(component.byRow(means), -1, rest);
    return rest;
  }

  static Split splitOf(const State& state, int j, const RandomComponent& component) {
    const std::vector<double> column = denseColumn(state.problem.x, j);
    Split split{component.byCluster(1, [&](int i) { return column[i]; })};
    const std::vector<double> sizes = component.byCluster(2, [](int /*row*/) { return 1.0; });
    for (std::size_t k = 0; k < sizes.size(); ++k) split.means[k] /= std::max(sizes[k], 1e-12);
    const std::vector<double> rest = restOf(state, j, component, split.means);
    split.restShare = dot(rest, rest) / dot(column, column);
    return split;
  }

  static bool shift(State& state, F& fit, int j, const RandomComponent& component, const Split& split) {
    // The priors make a normal in the step, with this precision and this slope at 0.
    const RandomComponent::Prior prior = component.prior();
    const double ofCoefficient = state.precision(j) / square(state.sigma);
    const double precision = dot(split.means, split.means) * prior.precision + ofCoefficient;
    const double slope = dot(split.means, prior.excess) * prior.precision - ofCoefficient * state.beta[j];
    double step = 0;
    if (split.restShare < 1e-24) {
      step = slope / precision + state.random.normal() / std::sqrt(precision);
    } else {
      const auto line = fit.alongRows(restOf(state, j, component, split.means));
      const double width =
          6 / std::sqrt(precision + split.restShare * fit.squaredNorm(j) / square(state.sigma));
      step = sliceStep(state.random, width, [&](double t) {
        return Parabola{slope, precision}.gain(t) + fit.gain(line, t) / square(state.sigma);
      });
      fit.move(line, step);
    }
    state.beta[j] += step;
    component.record(fit, split.means, -step);
    return step != 0;
  }

  /// With no intercept, adding one number to every cluster's either cancels or is undone by the first of the
  /// family's own parameters.
  static bool shiftAll(State& state, F& fit, const RandomComponent& component) {
    const RandomComponent::Prior given = component.prior();
    const std::vector<double> ones(given.excess.size(), 1);
    const Parabola prior{-dot(ones, given.excess) * given.precision, dot(ones, ones) * given.precision};
    std::vector<double> own = state.own;
    const double step = sliceStep(state.random, 6 / std::sqrt(prior.squares), [&](double t) {
      if (!own.empty()) own[0] = state.own[0] + t;
      return prior.gain(t) + state.problem.family().ownLogPrior(own, state.problem.interceptPrecision);
    });
    if (!own.empty()) state.own[0] += step;
    fit.move(fit.alongRows(component.byRow(ones)), step);
    component.record(fit, ones, step);
    return step != 0;
  }

  /// By coefficient and component.
  std::map<std::pair<int, int>, Split> splits_;
};

}  // namespace farrier
