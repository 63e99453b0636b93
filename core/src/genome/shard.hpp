#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "genome/protocol.hpp"
#include "jobs/job.hpp"

namespace farrier::genome {

class Block;

/// Some consecutive blocks, which stay in one worker.
class Shard {
 public:
  using Setup = ShardSetup;
  using Order = ShardOrder;
  using Answer = ShardAnswer;
  using Piece = BlockData;

  Shard(std::shared_ptr<const ShardSetup> setup, int index);
  ~Shard();

  void receive(BlockData data) { received_ = std::move(data); }
  Step<ShardAnswer> advance(const ShardOrder& order);

 private:
  ShardAnswer load(const BlockScores& scores);
  ShardAnswer sample(const ShardOrder& order);
  Step<ShardAnswer> summarize();

  std::shared_ptr<const ShardSetup> setup_;
  int index_;
  std::optional<BlockData> received_;
  std::vector<std::unique_ptr<Block>> blocks_;
  int iteration_ = 0;
  std::vector<BlockSummary> summaries_;
};

}  // namespace farrier::genome
