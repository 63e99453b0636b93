#include <algorithm>
#include <cmath>
#include <utility>

#include "kernel/relevance.hpp"
#include "kernel/stages.hpp"
#include "model/draws.hpp"
#include "model/kernel_basis.hpp"
#include "numerics/slices.hpp"

namespace farrier {
namespace {

constexpr int stepsPerAdvance = 10;
constexpr double typicalSteps = 100;
constexpr int mostStepsPerCenter = 200;

/// In the units of y. The machine takes its sigma as known, so that is the same in every draw.
KernelWeights weightsOf(const RelevanceMachine& machine, std::span<const int> kept, Seed seed) {
  const Projection& data = machine.data();
  const double sigma = data.yScale * std::sqrt(machine.noiseVariance());
  Random random(seed);
  Matrix draws = machine.drawWeights(savedDrawCount, random);
  if (machine.relevant().empty()) draws = Matrix::zeros(savedDrawCount, 1);
  for (double& draw : draws.values) draw *= data.yScale;
  std::vector<double> baseline(savedDrawCount);
  for (double& draw : baseline) draw = data.yMean + sigma / std::sqrt(data.degrees + 1) * random.normal();
  std::vector<double> weights = machine.weights();
  weights.resize(kept.size());
  for (double& weight : weights) weight *= data.yScale;
  return {.linear = {.center = selectEntries(data.columnMeans, kept),
                     .baseline = data.yMean,
                     .coefficients = weights,
                     .draws = packDraws(draws, baseline, std::vector(savedDrawCount, sigma))},
          .sigma = sigma};
}

}  // namespace

struct RelevanceRun::State {
  RelevanceMachine machine;
  KernelOptions options;
  KernelPlan plan;
  int steps = 0;
  bool converged = false;
};

RelevanceRun::RelevanceRun(KernelOptions options, KernelPlan plan)
    : state_(new State{RelevanceMachine(project(kernelColumns(plan.basis, options.x), options.y)),
                       std::move(options), std::move(plan)}) {}

RelevanceRun::~RelevanceRun() = default;

double RelevanceRun::advance() {
  State& state = *state_;
  for (int i = 0; i < stepsPerAdvance && !state.converged; ++i, ++state.steps) {
    state.converged = !state.machine.step();
  }
  const int centers = state.plan.basis.centers.rows;
  if (state.converged || state.steps >= mostStepsPerCenter * centers) return 1;
  return state.steps / (state.steps + typicalSteps);
}

KernelFit RelevanceRun::result() const {
  KernelPlan plan = state_->plan;
  // A model needs a kernel, so a flat curve keeps the first, with no weight.
  std::vector<int> kept = state_->machine.relevant();
  if (kept.empty()) kept = {0};
  plan.basis.centers = selectRows(plan.basis.centers, kept);
  KernelWeights weights = weightsOf(state_->machine, kept, plan.settings.seed);
  weights.converged = state_->converged;
  return finishKernel(state_->options, std::move(plan), weights);
}

}  // namespace farrier
