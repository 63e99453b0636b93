#pragma once

#include <memory>

#include "designs/dense.hpp"
#include "designs/likelihood_fit.hpp"
#include "regression/state.hpp"

namespace farrier {

/// A fit of the kind that suits the problem, with its schedule.
class Sampler {
 public:
  virtual ~Sampler() = default;

  virtual void iterate(State& state, int iteration) = 0;
  virtual double squaredNorm(int j) const = 0;
};

/// The state must outlive it.
std::unique_ptr<Sampler> samplerFor(const State& state);

/// About how many multiplications an iteration takes.
double iterationCost(const RegressionProblem& problem);

// Each fit as a chain starts it.

DenseDesign denseDesignOf(const State& state);
LikelihoodFit likelihoodFitOf(const State& state);

}  // namespace farrier
