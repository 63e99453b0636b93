#include "genome/job.hpp"

#include <algorithm>

#include "diagnostics/stopping_rule.hpp"
#include "jobs/runner.hpp"
#include "numerics/vectors.hpp"

namespace farrier::genome {
namespace {

constexpr double loadingShare = 0.2;
/// In entries of the matrix: about 40 ms.
constexpr double workPerRound = 1e8;

/// A score changes little with tau, so it is enough that the chains roughly agree on it, or that it is known
/// to about a tenth.
double roughShortfallOf(const SampledSummary& logTau) {
  return std::min((logTau.rhat - 1) / 0.2, logTau.sd / 0.1);
}

}  // namespace

SummaryJob::SummaryJob(SummaryOptions options) : plan_(std::move(options)), shape_(plan_.setup.tauScale) {
  const ShardSetup& setup = plan_.setup;
  const bool isScore = setup.settings.goal == SummaryGoal::score;
  nextCheck_ = setup.warmup + std::min(isScore ? 100 : 500, setup.settings.maxIterations);
  expectedIterations_ = (isScore ? 1.5 : 6) * nextCheck_;
  for (int chain = 0; chain < setup.settings.chains; ++chain) {
    taus_.emplace_back(setup, chain);
    stores_.emplace_back(std::vector<double>(2), setup.drawCapacity);
  }
  steps_.resize(taus_.size());
  findings_.agreements.resize(plan_.blocks());
}

Batch<ShardOrder> SummaryJob::next(std::vector<ShardAnswer> answers) {
  if (duty_ == Duty::load) return afterLoading(std::move(answers));
  if (duty_ == Duty::explore) return afterExploring(answers);
  if (duty_ == Duty::start) return sampleOn();
  if (duty_ == Duty::sample) return afterSampling(answers);
  if (duty_ == Duty::check) return afterChecking(answers);
  for (ShardAnswer& answer : answers)
    std::ranges::move(answer.summaries, std::back_inserter(findings_.summaries));
  return {.fraction = 1, .done = true};
}

SummaryJob::Next SummaryJob::batchOf(ShardOrder order) {
  duty_ = order.duty;
  const double sampled = std::min(iteration_ / expectedIterations_, 1.0);
  return {.tasks = plan_.shards(),
          .order = std::move(order),
          .keepsTasks = true,
          .fraction = loadingShare + (0.95 - loadingShare) * sampled,
          .stage = duty_ == Duty::summarize          ? "Summarising"
                   : iteration_ < plan_.setup.warmup ? "Warming up"
                                                     : "Sampling"};
}

SummaryJob::Next SummaryJob::afterLoading(std::vector<ShardAnswer> answers) {
  for (int shard = 0; shard < std::ssize(answers); ++shard) {
    for (Agreement& agreement : answers[shard].loaded)
      findings_.agreements[plan_.shardStarts[shard] + loaded_ - 1] = std::move(agreement);
  }
  Next batch = batchOf({.duty = Duty::load});
  for (int shard = 0; shard < plan_.shards(); ++shard) {
    const int block = plan_.shardStarts[shard] + loaded_;
    const bool remains = block < plan_.shardStarts[shard + 1];
    batch.pieces.push_back(remains ? block : -1);
    batch.order.scores.push_back(remains ? plan_.scoresOf(block) : BlockScores{});
  }
  if (std::ranges::max(batch.pieces) < 0) {
    const std::optional<double> tail = plan_.setup.settings.tail;
    return tail ? start(*tail, plan_.setup.tauScale, 4)
                : batchOf({.duty = Duty::explore, .weights = shape_.weights()});
  }
  batch.fraction = loadingShare * std::min(1.0, 1.0 * loaded_++ * plan_.shards() / plan_.blocks());
  batch.stage = "Checking the correlations";
  return batch;
}

SummaryJob::Next SummaryJob::afterExploring(const std::vector<ShardAnswer>& answers) {
  std::vector<double> histogram = answers[0].histogram;
  for (const ShardAnswer& answer : std::span(answers).subspan(1)) addScaled(answer.histogram, 1, histogram);
  shape_.learnFrom(histogram);
  return shape_.done() < ShapeSearch::sweeps ? batchOf({.duty = Duty::explore, .weights = shape_.weights()})
                                             : start(shape_.tail(), shape_.tau(), 1);
}

/// The chains' log taus are spread evenly over this width.
SummaryJob::Next SummaryJob::start(double tail, double tau, double spread) {
  findings_.tail = tail;
  ShardOrder order{.duty = Duty::start, .tail = tail};
  Random random(plan_.setup.settings.seed, 0x3e000000);
  for (std::size_t chain = 0; chain < taus_.size(); ++chain)
    order.taus.push_back(tau * std::exp(spread * (random.uniform() - 0.5)));
  return batchOf(std::move(order));
}

SummaryJob::Next SummaryJob::sampleOn() {
  ShardOrder order{.duty = Duty::sample, .iterations = 1};
  if (plan_.setup.sharesTau) {
    order.steps = steps_;
    for (SharedTau& tau : taus_) order.windows.push_back(tau.openWindow());
  } else {
    const double affordable =
        workPerRound / ((plan_.entries + 200 * plan_.variants()) * static_cast<double>(taus_.size()));
    order.iterations = static_cast<int>(std::clamp<double>(affordable, 1, nextCheck_ - iteration_));
  }
  return batchOf(std::move(order));
}

SummaryJob::Next SummaryJob::afterSampling(const std::vector<ShardAnswer>& answers) {
  ShardAnswer sum = answers[0];
  for (const ShardAnswer& answer : std::span(answers).subspan(1)) {
    addScaled(answer.explained, 1, sum.explained);
    addScaled(answer.profiles, 1, sum.profiles);
    addScaled(answer.signals, 1, sum.signals);
  }
  const ShardSetup& setup = plan_.setup;
  for (std::size_t k = 0; k < sum.taus.size(); ++k) {
    const std::size_t chain = k % taus_.size();
    if (chain == 0) ++iteration_;
    if (iteration_ > setup.warmup && stores_[chain].wants(iteration_ - setup.warmup)) {
      stores_[chain].add(std::array{std::log(sum.taus[k] / std::sqrt(setup.observations)),
                                    sum.explained[k] / setup.observations});
    }
    if (!setup.sharesTau) continue;
    steps_[chain] =
        taus_[chain].chooseStep(sum.taus[k], std::span(sum.profiles).subspan(chain * profilePoints),
                                static_cast<int>(sum.signals[chain]), iteration_);
  }
  return iteration_ < nextCheck_ ? sampleOn() : batchOf({.duty = Duty::check});
}

SummaryJob::Next SummaryJob::afterChecking(const std::vector<ShardAnswer>& answers) {
  const ShardSetup& setup = plan_.setup;
  const SummarySettings& settings = setup.settings;
  std::vector<ChainDraws> chains;
  for (const DrawStore& store : stores_) chains.push_back(store.take(std::array{0, 1}, 0));
  const PooledDraws draws(std::move(chains));
  findings_.logTau = draws.summarize(draws.series(0), settings.level);
  findings_.heritability = draws.summarize(draws.series(1), settings.level);
  findings_.iterations = iteration_ - setup.warmup;
  findings_.draws = draws.count();

  Precision all;
  for (const ShardAnswer& answer : answers) {
    for (const Precision& block : answer.precision) {
      all = {all.scoreVariance + block.scoreVariance, all.scoreError + block.scoreError,
             std::max(all.shortfall, block.shortfall)};
    }
  }
  double shortfall = 0;
  if (settings.goal == SummaryGoal::score) {
    // Where the data say little the score is next to nothing, and its error is weighed against what there is
    // to predict.
    const double variance = std::max(all.scoreVariance, findings_.heritability.mean * setup.observations / 2);
    findings_.scoreError = all.scoreError / variance;
    shortfall =
        std::max(all.scoreError / variance / settings.scoreTolerance, roughShortfallOf(findings_.logTau));
  } else {
    shortfall = std::max({all.shortfall, shortfallOf(findings_.logTau, settings.targetEss),
                          shortfallOf(findings_.heritability, settings.targetEss)});
  }
  findings_.converged = shortfall <= 1;
  if (findings_.converged || findings_.iterations >= settings.maxIterations)
    return batchOf({.duty = Duty::summarize});

  const auto after = [&](double times) {
    return setup.warmup + std::min<double>(times * findings_.iterations, settings.maxIterations);
  };
  nextCheck_ = static_cast<int>(after(std::clamp(1.05 * shortfall, 1.2, 2.0)));
  expectedIterations_ = after(1.2 * shortfall);
  return sampleOn();
}

}  // namespace farrier::genome

namespace farrier {

SummaryFit fitSummary(SummaryOptions options, const std::function<BlockData(int)>& read,
                      const OnProgress& onProgress) {
  Watch watch(onProgress);
  const int threads = options.threads;
  Runner<genome::SummaryJob> runner(std::move(options), threads);
  runner.supply = [&](genome::Shard& shard, int block) { shard.receive(read(block)); };
  return runner.result(&watch);
}

SummaryFit fitSummary(SummaryOptions options, const OnProgress& onProgress) {
  std::vector<std::vector<float>> values;
  for (CorrelationBlock& block : options.correlations) values.push_back(std::move(block.values));
  return fitSummary(
      std::move(options), [&](int block) { return BlockData{std::move(values[block])}; }, onProgress);
}

}  // namespace farrier
