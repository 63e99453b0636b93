#include "genome/shard.hpp"

#include <utility>

#include "genome/block.hpp"

namespace farrier::genome {

Shard::Shard(std::shared_ptr<const ShardSetup> setup, int index) : setup_(std::move(setup)), index_(index) {}

Shard::~Shard() = default;

Step<ShardAnswer> Shard::advance(const ShardOrder& order) {
  if (order.duty == Duty::load) return {1, load(order.scores[index_])};
  if (order.duty == Duty::sample) return {1, sample(order)};
  if (order.duty == Duty::summarize) return summarize();
  ShardAnswer answer;
  for (const auto& block : blocks_) {
    if (order.duty == Duty::explore) block->explore(order.weights, answer.histogram);
    if (order.duty == Duty::start) block->start(order.tail, order.taus);
    if (order.duty == Duty::check) answer.precision.push_back(block->check());
  }
  return {1, std::move(answer)};
}

ShardAnswer Shard::load(const BlockScores& scores) {
  if (!received_) return {};
  const Agreement guess =
      blocks_.empty() ? Agreement{.mismatch = 0.05, .shrinkage = 0.005} : blocks_.back()->agreement();
  blocks_.push_back(std::make_unique<Block>(*setup_, scores, std::move(*received_), guess));
  received_.reset();
  return {.loaded = {blocks_.back()->agreement()}};
}

ShardAnswer Shard::sample(const ShardOrder& order) {
  const int chains = setup_->settings.chains;
  const std::vector<double> perDraw(static_cast<std::size_t>(order.iterations) * chains);
  ShardAnswer answer{.taus = perDraw,
                     .explained = perDraw,
                     .profiles = std::vector<double>(order.windows.size() * profilePoints),
                     .signals = std::vector<double>(order.windows.size())};
  for (const auto& block : blocks_) {
    for (int k = 0; k < std::ssize(perDraw); ++k) {
      const int chain = k % chains;
      if (setup_->sharesTau) block->takeStep(chain, order.steps[chain]);
      answer.explained[k] += block->iterate(chain, iteration_ + 1 + k / chains);
      answer.taus[k] = block->tau(chain);
      if (!setup_->sharesTau) continue;
      const std::span profile = std::span(answer.profiles).subspan(std::size_t{profilePoints} * chain);
      answer.signals[chain] += block->addProfile(chain, windowFrom(order.windows[chain]), profile);
    }
  }
  iteration_ += order.iterations;
  return answer;
}

/// A block at a time, and each is freed, so that the results take the place of the matrices.
Step<ShardAnswer> Shard::summarize() {
  std::unique_ptr<Block>& block = blocks_[summaries_.size()];
  summaries_.push_back(block->summarize());
  block.reset();
  if (summaries_.size() < blocks_.size()) return {};
  return {1, ShardAnswer{.summaries = std::move(summaries_)}};
}

}  // namespace farrier::genome
