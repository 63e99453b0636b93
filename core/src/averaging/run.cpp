#include <algorithm>
#include <utility>

#include "averaging/job.hpp"
#include "averaging/posterior_draws.hpp"
#include "averaging/search.hpp"
#include "jobs/runner.hpp"
#include "model/ranges.hpp"
#include "support/checks.hpp"

namespace farrier {
namespace {

constexpr int usuallyEnumerated = 16;
constexpr int mostEnumerated = 25;
/// After those of the chains.
constexpr std::uint32_t modelStream = 100;
constexpr std::uint32_t parameterStream = 101;

ModelAverageSettings resolve(const ModelAverageOptions& options, const averaging::ModelSpace& space) {
  const int candidates = static_cast<int>(space.candidates.size());
  requireWithin("bestModels", options.bestModels, 1, 1000);
  requireProbability("targetMcse", options.targetMcse);
  if (options.maxIterations) requireWithin("maxIterations", *options.maxIterations, 100, 1e9);
  ModelAverageSettings settings{
      .sizePrior = options.sizePrior,
      .method = options.method.value_or(candidates <= usuallyEnumerated ? ModelSearch::enumerate
                                                                        : ModelSearch::mcmc),
      .bestModels = options.bestModels,
      .seed = options.seed,
      .version = version()};
  for (const int j : space.forced) settings.unpenalized.push_back(space.names[j]);
  if (settings.method == ModelSearch::mcmc) {
    settings.targetMcse = options.targetMcse;
    settings.maxIterations =
        options.maxIterations.value_or(static_cast<int>(std::clamp(1e10 / sweepCost(space), 1e3, 1e5)));
  } else if (candidates > mostEnumerated) {
    refuse("method", "mcmc with more than " + show(mostEnumerated) + " columns to choose from",
           "enumerate, with " + show(candidates), "too-large");
  }
  return settings;
}

ColumnRanges checkedRanges(const ModelAverageOptions& options) {
  requireData("x", options.x);
  return rangesOf(options.x);
}

}  // namespace

struct ModelAverageRun::State {
  explicit State(ModelAverageOptions options)
      : ranges(checkedRanges(options)),
        space(std::move(options.x), options),
        settings(resolve(options, space)),
        average(space, settings.bestModels, Random(settings.seed, modelStream)),
        search(settings.method == ModelSearch::mcmc ? sampleModels(space, settings)
                                                    : enumerateModels(space)) {}

  ColumnRanges ranges;
  averaging::ModelSpace space;
  ModelAverageSettings settings;
  averaging::Average average;
  std::unique_ptr<averaging::Search> search;
  double done = 0;
};

ModelAverageRun::ModelAverageRun(ModelAverageOptions options)
    : state_(std::make_unique<State>(std::move(options))) {}

ModelAverageRun::~ModelAverageRun() = default;

double ModelAverageRun::advance() {
  if (state_->done < 1) state_->done = state_->search->advance(state_->average);
  return state_->done;
}

ModelAverageFit ModelAverageRun::result() const {
  const auto& [ranges, space, settings, average, search, done] = *state_;
  ModelAverageFit fit{.settings = settings};
  average.describe(fit);
  fit.coefficients.inclusionMcse = search->inclusionMcse();

  const std::vector<double>& center = space.standardization.center;
  const Random random(settings.seed, parameterStream);
  fit.model = {.kind = "model-average",
               .names = space.names,
               .linear = LinearPredictor{.center = {center.begin(), center.end() - 1},
                                         .baseline = center.back(),
                                         .coefficients = fit.coefficients.mean,
                                         .draws = drawParameters(space, average.drawnModels(), random)},
               .ranges = ranges};

  warnOfConstantColumns(space.standardization, space.names, fit.warnings);
  const double mcse = std::ranges::max(fit.coefficients.inclusionMcse);
  fit.converged = mcse <= settings.targetMcse.value_or(0);
  if (!fit.converged) {
    fit.warnings.push_back(
        {"not-converged", phrase("The chains still disagree: an inclusion probability has a Monte Carlo "
                                 "error of {}. Raise `maxIterations` above {}.",
                                 show(mcse, 2), *settings.maxIterations)});
  }
  if (average.metExactFit()) {
    fit.warnings.push_back(
        {"interpolation",
         "Some of the columns fit y exactly, so the probabilities and intervals mean little. "
         "Check that the outcome, or something computed from it, is not among them."});
  }
  return fit;
}

ModelAverageFit fitModelAverage(ModelAverageOptions options, const OnProgress& onProgress) {
  return runJob<ModelAverageJob>(std::move(options), 1, onProgress);
}

}  // namespace farrier
