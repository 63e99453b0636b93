#pragma once

#include <string>
#include <vector>

#include "genome/protocol.hpp"

namespace farrier::genome {

/// Its matrix and one factor of that then take 800 MB.
inline constexpr int largestBlock = 10000;

/// A fit's options, checked and resolved.
struct Plan {
  explicit Plan(SummaryOptions options);

  int variants() const { return static_cast<int>(z.size()); }
  int blocks() const { return static_cast<int>(blockStarts.size()) - 1; }
  int shards() const { return static_cast<int>(shardStarts.size()) - 1; }
  int sizeOf(int block) const { return blockStarts[block + 1] - blockStarts[block]; }
  std::string nameOf(int variant) const;
  BlockScores scoresOf(int block) const;

  ShardSetup setup;
  std::vector<double> z;
  /// One for each variant.
  std::vector<double> n;
  /// Either may be empty.
  std::vector<std::string> names;
  std::vector<double> weightPerCoefficient;
  /// For each variant, the largest squared z-score of those that were left out beside it. It may be empty.
  std::vector<double> omittedSquares;
  /// The first variant of each block and the first block of each shard. Both end with the total.
  std::vector<int> blockStarts;
  std::vector<int> shardStarts;
  /// Of all the matrices.
  double entries = 0;
};

}  // namespace farrier::genome
