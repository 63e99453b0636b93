#include "regression/job.hpp"

#include "jobs/runner.hpp"
#include "regression/causes.hpp"
#include "regression/findings/leave_one_out.hpp"
#include "regression/findings/provisional.hpp"
#include "regression/findings/sensitivity.hpp"
#include "regression/sampler.hpp"
#include "regression/summary.hpp"
#include "regression/verdict.hpp"

namespace farrier {
namespace {

// In multiplications for each chain: about 40 ms, half a second, and a minute.
constexpr double workPerRound = 3e8;
constexpr double cheapWork = 3e9;
constexpr double workLimit = 4e11;

/// For a fit that serves only a comparison, in which Monte Carlo error is lost among larger errors.
SamplingPlan roughened(SamplingPlan plan) {
  if (!plan.chainsDiffer) plan.chains = std::min(plan.chains, 2);
  plan.targetEss /= 8;
  plan.rhatLimit = 1.05;
  plan.settlingIterations = 0;
  return plan;
}

std::vector<int> placesOfEffects(const PreparedRegression& prepared,
                                 const std::set<std::string>& unreported) {
  const auto& [problem, context] = prepared;
  std::vector<int> places;
  for (std::size_t j = 0; j < context.names.size(); ++j) {
    const int column = unreported.contains(context.names[j]) ? -1 : context.problemColumns[j];
    for (int k = 0; k < problem.predictors() && column >= 0; ++k)
      places.push_back(context.layout.coefficients[column * problem.predictors() + k]);
  }
  return places;
}

SamplingPlan planFor(const PreparedRegression& prepared, const std::set<std::string>& unreported) {
  const RegressionProblem& problem = prepared.problem;
  const RegressionSettings& settings = prepared.context.settings;
  const double cost = iterationCost(problem);
  const double demand = std::max(1.0, settings.targetEss / (100 * settings.chains));
  const int thousands =
      static_cast<int>(std::min(demand * std::clamp(workLimit / cost / 1000, 2.0, 100.0), 1e6));
  const DrawLayout& layout = prepared.context.layout;
  const SamplingPlan plan{
      .parameters = layout.size,
      .alwaysWatched = layout.alwaysWatched,
      .chains = settings.chains,
      .warmup = problem.warmup,
      .maxIterations = settings.maxIterations > 0 ? settings.maxIterations : 1000 * thousands,
      .iterationsPerRound = static_cast<int>(std::ceil(workPerRound / cost)),
      .targetEss = settings.targetEss,
      .level = settings.level,
      .effects = placesOfEffects(prepared, unreported),
      .settlingIterations =
          settings.settleBorderline && problem.tables() == 0 ? static_cast<int>(cheapWork / cost) : 0,
      .undiagnosed = layout.size - layout.diagnosed,
      .chainsDiffer = problem.tables() > 0};
  return layout.probes ? roughened(plan) : plan;
}

}  // namespace

RegressionJob::RegressionJob(RegressionOptions options, const Matrix& newRows,
                             const std::set<std::string>& unreported)
    : wantsLoo_(options.loo),
      wantsSensitivity_(options.sensitivity),
      prepared_(prepareRegression(std::move(options), newRows)),
      plan_(planFor(prepared_, unreported)),
      rule_(plan_),
      refitPlan_(roughened(plan_)) {
  prepared_.context.settings.maxIterations = plan_.maxIterations;
}

Batch<Round> RegressionJob::next(std::vector<ChainDraws> answers) {
  Round round;
  if (!isSampled_) round = nextOfFit(answers);
  if (isSampled_) round = nextOfAlternatives(answers);
  if (isSampled_ && round.done) round = nextOfCauses(answers);
  return {.tasks = refit_ ? refitPlan_.chains : plan_.chains,
          .order = round,
          .keepsTasks = true,
          .fraction = round.fraction,
          .stage = round.stage,
          .done = round.done,
          .provisional = provisional_};
}

Round RegressionJob::nextOfFit(std::vector<ChainDraws>& answers) {
  if (!answers.empty() && !answers[0].means.empty())
    provisional_ = provisionalEffects(prepared_.context, answers);
  Round round = rule_.next(std::exchange(answers, {}));
  isSampled_ = round.done;
  round.wantsMoments = rule_.iterations() >= nextGlimpse_ && !prepared_.context.layout.probes;
  if (round.wantsMoments) nextGlimpse_ = rule_.iterations() + 1 + rule_.iterations() / 2;
  return round;
}

Round RegressionJob::nextOfAlternatives(std::vector<ChainDraws>& answers) {
  const RegressionContext& context = prepared_.context;
  while (alternatives_.size() < context.alternatives.size()) {
    const int variant = static_cast<int>(alternatives_.size());
    if (!refit_) {
      if (auto found = reweighted({context, rule_.draws(), rule_.summaries()}, variant)) {
        alternatives_.push_back(std::move(*found));
        continue;
      }
      refit_.emplace(refitPlan_);
    }
    Round round = refit_->next(std::exchange(answers, {}));
    if (!round.done) {
      round.variant = variant;
      round.fraction =
          0.95 + 0.05 * (variant + round.fraction) / static_cast<double>(context.alternatives.size());
      round.stage = "Refitting under another prior";
      return round;
    }
    alternatives_.push_back(refitted({context, refit_->draws(), refit_->summaries()}, variant));
    refitsConverged_ &= refit_->converged();
    refit_.reset();
  }
  return {.fraction = 1, .stage = "Done", .done = true};
}

Round RegressionJob::nextOfCauses(std::vector<ChainDraws>& answers) {
  const RegressionContext& context = prepared_.context;
  while (causes_.size() < context.causes.size()) {
    if (!ofCause_) ofCause_.emplace(plan_);
    Round round = ofCause_->next(std::exchange(answers, {}));
    if (!round.done) {
      round.variant = static_cast<int>(context.alternatives.size() + causes_.size());
      round.fraction = 0.99;
      round.stage = "Fitting a competing event";
      return round;
    }
    RegressionContext own = context;
    own.outcome.status = context.causes[causes_.size()].status;
    own.settings.keepDraws = false;
    const RegressionPosterior posterior{own, ofCause_->draws(), ofCause_->summaries()};
    RegressionFit& fit = causes_.emplace_back(summarize(posterior));
    fit.converged = ofCause_->converged();
    judge(posterior, plan_, fit);
    ofCause_.reset();
  }
  return {.fraction = 1, .stage = "Done", .done = true};
}

RegressionFit RegressionJob::result() const {
  const RegressionPosterior posterior{prepared_.context, rule_.draws(), rule_.summaries()};
  RegressionFit fit = summarize(posterior);
  fit.converged = rule_.converged();
  judge(posterior, plan_, fit);
  if (!fit.converged) fit.model.converged = false;
  for (const RegressionFit& other : causes_) addCause(other, fit);
  if (wantsLoo_) fit.loo = leaveOneOut(posterior, fit.converged);
  if (wantsSensitivity_)
    fit.sensitivity = sensitivityOf(fit.coefficients, alternatives_, fit.converged && refitsConverged_);
  return fit;
}

std::optional<LeaveOneOut> RegressionJob::roughLeaveOneOut() const {
  constexpr int draws = 500;
  const RegressionContext& context = prepared_.context;
  const RegressionPosterior posterior{context, rule_.draws(), rule_.summaries()};
  const Matrix& x = context.x;
  const double work = posterior.predictors() * (static_cast<double>(x.values.size()) + 200.0 * x.rows);
  if (!rule_.converged() || draws * work > 1e9) return std::nullopt;
  return leaveOneOut(posterior, true, draws);
}

RegressionFit fitRegression(RegressionOptions options, const OnProgress& onProgress) {
  const int threads = options.threads;
  return runJob<RegressionJob>(std::move(options), threads, onProgress);
}

}  // namespace farrier
