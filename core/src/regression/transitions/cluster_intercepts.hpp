#pragma once

#include "designs/dense.hpp"
#include "designs/likelihood_fit.hpp"
#include "numerics/hamiltonian.hpp"
#include "regression/transition.hpp"

namespace farrier {

/// Each row's entry of `ofCluster`.
inline std::vector<double> byRow(const State& state, Values ofCluster) {
  return selectEntries(ofCluster, state.problem.outcome.clusters.ofRow);
}

/// For each cluster, the sum over its rows of `term(row)`.
std::vector<double> byCluster(const State& state, auto term) {
  const Grouping& clusters = state.problem.outcome.clusters;
  std::vector<double> sums(clusters.count());
  for (int i = 0; i < std::ssize(clusters.ofRow); ++i) sums[clusters.ofRow[i]] += term(i);
  return sums;
}

/// Adds t times `changes` to the intercepts, where the fit has already made that move.
void recordInterceptChanges(State& state, Fit auto& fit, Values changes, double t) {
  addScaled(changes, t, state.clusterIntercepts);
  fit.shiftOffsets(byRow(state, changes), t);
}

/// Draws every random intercept of a Gaussian regression, given all else.
class ClusterDraw final : public Transition<DenseDesign> {
 public:
  static bool applies(const State& state) { return state.problem.hasClusters(); }
  explicit ClusterDraw(const State& state)
      : Transition<DenseDesign>("cluster draw", {.cost = 30.0 * state.problem.x.rows}) {}

  Tally apply(State& state, DenseDesign& design, const Turn& /*turn*/) override {
    const std::vector<double> weights =
        byCluster(state, [&](int i) { return square(design.rootWeights[i]); });
    std::vector<double> changes =
        byCluster(state, [&](int i) { return design.rootWeights[i] * design.residual[i]; });
    const double shrinkage = square(state.sigma / state.clusterSd);
    for (std::size_t k = 0; k < changes.size(); ++k) {
      const double precision = weights[k] + shrinkage;
      changes[k] = (changes[k] - shrinkage * state.clusterIntercepts[k]) / precision +
                   state.sigma * state.random.normal() / std::sqrt(precision);
    }
    design.move(design.alongRows(byRow(state, changes)), 1);
    recordInterceptChanges(state, design, changes, 1);
    return Tally::of(true);
  }
};

/// Moves all the random intercepts at once under any likelihood, even one that is not a sum over clusters.
class ClusterHamiltonian final : public Transition<LikelihoodFit> {
 public:
  static bool applies(const State& state) { return state.problem.hasClusters(); }
  explicit ClusterHamiltonian(const State& state)
      : Transition<LikelihoodFit>("cluster Hamiltonian", {.cost = 300.0 * state.problem.x.rows}) {}

  Tally apply(State& state, LikelihoodFit& fit, const Turn& turn) override {
    const double precision = 1 / square(state.clusterSd);
    std::vector<double> sds = byCluster(state, [&](int i) { return fit.frozenCurvature()[i]; });
    for (double& sd : sds) sd = 1 / std::sqrt(sd + precision);
    std::vector<double> changes(sds.size());
    const auto density = [&](Values point, std::span<double> gradient) {
      multiply(point, sds, changes);
      addScaled(byRow(state, changes), 1, fit.trial());
      const Expansion& there = fit.evaluateTrial(true);
      const std::vector<double> scores = byCluster(state, [&](int i) { return there.score[i]; });
      double sum = there.value;
      for (std::size_t k = 0; k < sds.size(); ++k) {
        const double intercept = state.clusterIntercepts[k] + changes[k];
        gradient[k] = sds[k] * (scores[k] - precision * intercept);
        sum -= precision * square(intercept) / 2;
      }
      return sum;
    };
    const bool accepted = hamiltonian_.propose(sds.size(), density, state.random, turn.warmingUp);
    if (accepted) {
      fit.adoptTrial();
      recordInterceptChanges(state, fit, changes, 1);
    }
    if (turn.arriving) climb(state, fit);
    return Tally::of(accepted);
  }

 private:
  /// A bounded Newton step for each cluster. With large counts a path from far away is never accepted.
  static void climb(State& state, LikelihoodFit& fit) {
    const Expansion& here = fit.expansion();
    std::vector<double> changes = byCluster(state, [&](int i) { return here.score[i]; });
    const std::vector<double> curvatures = byCluster(state, [&](int i) { return here.curvature[i]; });
    const double precision = 1 / square(state.clusterSd);
    for (std::size_t k = 0; k < changes.size(); ++k) {
      changes[k] = std::clamp(
          (changes[k] - precision * state.clusterIntercepts[k]) / (curvatures[k] + precision), -0.5, 0.5);
    }
    const LikelihoodFit::Line line = byRow(state, changes);
    if (!(fit.gain(line, 1) > 2.0 * static_cast<double>(changes.size()) + 10)) return;
    fit.move(line, 1);
    recordInterceptChanges(state, fit, changes, 1);
  }

  Hamiltonian hamiltonian_;
};

}  // namespace farrier
