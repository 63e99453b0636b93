#pragma once

#include "designs/dense.hpp"
#include "designs/likelihood_fit.hpp"
#include "numerics/hamiltonian.hpp"
#include "regression/transitions/cluster_sd.hpp"

namespace farrier {

/// Draws the random effects of a Gaussian regression, a component at a time.
class ClusterDraw final : public Transition<DenseDesign> {
 public:
  static bool applies(const State& state) { return state.problem.hasClusters(); }
  explicit ClusterDraw(const State& state)
      : Transition<DenseDesign>("cluster draw", {.cost = 30 * componentRows(state)}) {}

  Tally apply(State& state, DenseDesign& design, const Turn& /*turn*/) override {
    for (const RandomComponent& component : componentsOf(state)) {
      const std::vector<double> weights =
          component.byCluster(2, [&](int i) { return square(design.rootWeights[i]); });
      std::vector<double> changes =
          component.byCluster(1, [&](int i) { return design.rootWeights[i] * design.residual[i]; });
      const RandomComponent::Prior prior = component.prior();
      const double shrinkage = square(state.sigma) * prior.precision;
      for (std::size_t k = 0; k < changes.size(); ++k) {
        const double precision = weights[k] + shrinkage;
        changes[k] = (changes[k] - shrinkage * prior.excess[k]) / precision +
                     state.sigma * state.random.normal() / std::sqrt(precision);
      }
      design.move(design.alongRows(component.byRow(changes)), 1);
      component.record(design, changes, 1);
    }
    return Tally::of(true);
  }
};

/// Moves all the effects of a component at once under any likelihood, even one that is not a sum over
/// clusters.
class ClusterHamiltonian final : public Transition<LikelihoodFit> {
 public:
  static bool applies(const State& state) { return state.problem.hasClusters(); }
  explicit ClusterHamiltonian(const State& state)
      : Transition<LikelihoodFit>("cluster Hamiltonian", {.cost = 300 * componentRows(state)}) {}

  Tally apply(State& state, LikelihoodFit& fit, const Turn& turn) override {
    const std::vector<RandomComponent> components = componentsOf(state);
    hamiltonians_.resize(components.size());
    Tally tally;
    for (std::size_t c = 0; c < components.size(); ++c) {
      tally += Tally::of(propose(state, fit, components[c], hamiltonians_[c], turn.warmingUp));
      if (turn.arriving) climb(fit, components[c]);
    }
    return tally;
  }

 private:
  static bool propose(State& state, LikelihoodFit& fit, const RandomComponent& component,
                      Hamiltonian& hamiltonian, bool adapts) {
    const RandomComponent::Prior prior = component.prior();
    std::vector<double> sds = component.byCluster(2, [&](int i) { return fit.frozenCurvature()[i]; });
    for (double& sd : sds) sd = 1 / std::sqrt(sd + prior.precision);
    std::vector<double> changes(sds.size());
    const auto density = [&](Values point, std::span<double> gradient) {
      multiply(point, sds, changes);
      addScaled(component.byRow(changes), 1, fit.trial());
      const Expansion& there = fit.evaluateTrial(true);
      const std::vector<double> scores = component.byCluster(1, [&](int i) { return there.score[i]; });
      double sum = there.value;
      for (std::size_t k = 0; k < sds.size(); ++k) {
        const double excess = prior.excess[k] + changes[k];
        gradient[k] = sds[k] * (scores[k] - prior.precision * excess);
        sum -= prior.precision * square(excess) / 2;
      }
      return sum;
    };
    if (!hamiltonian.propose(sds.size(), density, state.random, adapts)) return false;
    fit.adoptTrial();
    component.record(fit, changes, 1);
    return true;
  }

  /// A bounded Newton step for each cluster. With large counts a path from far away is never accepted.
  static void climb(LikelihoodFit& fit, const RandomComponent& component) {
    const Expansion& here = fit.expansion();
    std::vector<double> changes = component.byCluster(1, [&](int i) { return here.score[i]; });
    const std::vector<double> curvatures = component.byCluster(2, [&](int i) { return here.curvature[i]; });
    const auto [precision, excess] = component.prior();
    for (std::size_t k = 0; k < changes.size(); ++k)
      changes[k] = std::clamp((changes[k] - precision * excess[k]) / (curvatures[k] + precision), -0.5, 0.5);
    const LikelihoodFit::Line line = component.byRow(changes);
    if (!(fit.gain(line, 1) > 2.0 * static_cast<double>(changes.size()) + 10)) return;
    fit.move(line, 1);
    component.record(fit, changes, 1);
  }

  std::vector<Hamiltonian> hamiltonians_;
};

/// Where one grouping is nested in another, the data fix only the sum of their intercepts. This moves each
/// outer intercept, and those within it the other way, which leaves the fit as it is. The outer sd is updated
/// first, with those moves integrated out, or it would be slow to leave 0.
template <Fit F>
class ClusterExchange final : public Transition<F> {
 public:
  static bool applies(const State& state) { return !nestingsOf(state).empty(); }
  explicit ClusterExchange(const State& state)
      : Transition<F>("cluster exchange", {.cost = componentRows(state)}), nestings_(nestingsOf(state)) {}

  Tally apply(State& state, F& /*fit*/, const Turn& /*turn*/) override {
    for (const auto& [outer, inner, parents] : nestings_) {
      const RandomComponent coarse(state, outer, 0);
      const RandomComponent fine(state, inner, 0);
      const RandomComponent::Prior ofFine = fine.prior();
      std::vector<double> precisions(coarse.effects().size());
      std::vector<double> steps(precisions.size());
      for (std::size_t k = 0; k < parents.size(); ++k) {
        if (parents[k] < 0) continue;
        precisions[parents[k]] += ofFine.precision;
        steps[parents[k]] += ofFine.precision * ofFine.excess[k];
      }
      if (Matrix& covariance = state.groupings[outer].covariance; covariance.rows == 1)
        moveVariance(covariance(0, 0), coarse.effects(), steps, precisions, state.random);
      const RandomComponent::Prior ofCoarse = coarse.prior();
      for (std::size_t k = 0; k < steps.size(); ++k) {
        const double precision = precisions[k] + ofCoarse.precision;
        steps[k] = (steps[k] - ofCoarse.precision * ofCoarse.excess[k]) / precision +
                   state.random.normal() / std::sqrt(precision);
      }
      addScaled(steps, 1, coarse.effects());
      for (std::size_t k = 0; k < parents.size(); ++k)
        fine.effects()[k] -= parents[k] < 0 ? 0 : steps[parents[k]];
    }
    return Tally::of(true);
  }

 private:
  struct Nesting {
    int outer, inner;
    std::vector<int> parents;
  };

  /// Given the sums, each outer intercept has been measured as effect + pull / precision, with that
  /// precision.
  static void moveVariance(double& variance, Values effects, Values pulls, Values precisions,
                           Random& random) {
    const double step = sliceStep(random, 3, [&](double logStretch) {
      const double moved = variance * std::exp(2 * logStretch);
      double sum = logStretch + logClusterSdPrior(moved);
      for (std::size_t k = 0; k < effects.size(); ++k) {
        if (precisions[k] == 0) continue;
        const double total = moved + 1 / precisions[k];
        sum -= (std::log(total) + square(effects[k] + pulls[k] / precisions[k]) / total) / 2;
      }
      return sum;
    });
    variance *= std::exp(2 * step);
  }

  static std::vector<Nesting> nestingsOf(const State& state) {
    const std::vector<RandomEffects>& groupings = state.problem.outcome.groupings;
    std::vector<Nesting> nestings;
    for (int outer = 0; outer < std::ssize(groupings); ++outer) {
      for (int inner = 0; inner < std::ssize(groupings); ++inner) {
        if (inner == outer) continue;
        if (auto parents = parentsOf(groupings[inner].clusters, groupings[outer].clusters))
          nestings.push_back({outer, inner, std::move(*parents)});
      }
    }
    return nestings;
  }

  std::vector<Nesting> nestings_;
};

}  // namespace farrier
