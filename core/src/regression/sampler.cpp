#include "regression/sampler.hpp"

#include "regression/schedule.hpp"
#include "regression/transitions/frozen_quadratic.hpp"

namespace farrier {
namespace {

template <Fit F>
class SamplerOn final : public Sampler {
 public:
  SamplerOn(const State& state, F (*start)(const State&)) : fit_(start(state)), schedule_(state) {}

  void iterate(State& state, int iteration) override { schedule_.iterate(state, fit_, iteration); }
  double squaredNorm(int j) const override { return fit_.squaredNorm(j); }

 private:
  F fit_;
  Schedule<F> schedule_;
};

/// Polya-Gamma weights serve only plain rows of 0 or 1. They are kept for wide data, where the moves that
/// integrate out the coefficients need them. On tall data a frozen quadratic is many times faster.
bool isLeastSquares(const RegressionProblem& problem) {
  const GaussianGiven given = problem.family().traits.gaussianGiven;
  if (given != GaussianGiven::polyaGamma) return given != GaussianGiven::never;
  const Outcome& outcome = problem.outcome;
  const bool plain =
      outcome.offset.empty() && outcome.weights.empty() && outcome.trials.empty() && !problem.hasClusters();
  // The data see few of the columns that share a scale, so those count as one.
  const auto columns = problem.x.columns - problem.sharedColumns() + std::ssize(problem.sharedRuns);
  return plain && !(problem.x.rows >= 4 * columns && mayBeQuadratic(problem));
}

}  // namespace

DenseDesign denseDesignOf(const State& state) {
  const Outcome& outcome = state.problem.outcome;
  DenseDesign design(state.problem.x, outcome.y, state.problem.droppedSquares);
  if (!outcome.weights.empty()) {
    std::ranges::transform(outcome.weights, design.rootWeights.begin(),
                           [](double weight) { return std::sqrt(weight); });
    design.reweigh();
  }
  design.refresh(state.beta);
  return design;
}

LikelihoodFit likelihoodFitOf(const State& state) {
  return {{state.problem.x, state.predictors}, state.problem.outcome, state.own, state.beta};
}

std::unique_ptr<Sampler> samplerFor(const State& state) {
  if (isLeastSquares(state.problem)) return std::make_unique<SamplerOn<DenseDesign>>(state, denseDesignOf);
  return std::make_unique<SamplerOn<LikelihoodFit>>(state, likelihoodFitOf);
}

double iterationCost(const RegressionProblem& problem) {
  const State state(problem, Random(0));
  return isLeastSquares(problem) ? Schedule<DenseDesign>(state).cost()
                                 : Schedule<LikelihoodFit>(state).cost();
}

}  // namespace farrier
