#include "regression/job.hpp"

#include "regression/sampler.hpp"

#include "regression/summary.hpp"
#include "regression/verdict.hpp"

namespace farrier {
namespace {

// In multiplications for each chain: about 40 ms, a third of a second, and a minute.
constexpr double workPerRound = 3e8;
constexpr double cheapWork = 2e9;
constexpr double workLimit = 4e11;

SamplingPlan planFor(const RegressionProblem& problem, const RegressionSettings& settings) {
  const double cost = iterationCost(problem);
  const double demand = std::max(1.0, settings.targetEss / (100 * settings.chains));
  const int thousands =
      static_cast<int>(std::min(demand * std::clamp(workLimit / cost / 1000, 2.0, 100.0), 1e6));
  const DrawLayout layout(problem);
  // An intercept is no effect.
  const int firstEffect = layout.coefficients[layout.intercepts.count];
  return {.parameters = layout.size,
          .alwaysWatched = layout.alwaysWatched,
          .chains = settings.chains,
          .warmup = problem.warmup,
          .maxIterations = settings.maxIterations > 0 ? settings.maxIterations : 1000 * thousands,
          .iterationsPerRound = static_cast<int>(std::ceil(workPerRound / cost)),
          .targetEss = settings.targetEss,
          .level = settings.level,
          .firstEffect = firstEffect,
          .effects = layout.coefficients.end() - firstEffect,
          .settlingIterations = settings.settleBorderline ? static_cast<int>(cheapWork / cost) : 0};
}

}  // namespace

RegressionJob::RegressionJob(RegressionOptions options)
    : prepared_(prepareRegression(std::move(options))),
      plan_(planFor(prepared_.problem, prepared_.context.settings)),
      rule_(plan_) {
  prepared_.context.settings.maxIterations = plan_.maxIterations;
}

Batch<Round> RegressionJob::next(std::vector<ChainDraws> answers) {
  const Round round = rule_.next(std::move(answers));
  return {.tasks = plan_.chains,
          .order = round,
          .keepsTasks = true,
          .fraction = round.fraction,
          .stage = round.stage,
          .done = round.done};
}

RegressionFit RegressionJob::result() const {
  const RegressionPosterior posterior{prepared_.context, rule_.draws(), rule_.summaries()};
  RegressionFit fit = summarize(posterior);
  fit.converged = rule_.converged();
  judge(posterior, plan_.warmup, fit);
  return fit;
}

}  // namespace farrier
