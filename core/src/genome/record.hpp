#pragma once

#include <memory>
#include <span>

#include "designs/correlations.hpp"
#include "genome/protocol.hpp"

namespace farrier::genome {

/// What a block keeps of its chains' draws.
class Record {
 public:
  virtual ~Record() = default;

  /// `iteration` counts from 1 after warm-up, and the chains take turns.
  virtual void add(int chain, int iteration, std::span<const double> b, double sigma) = 0;
  virtual Precision check() = 0;
  virtual BlockSummary summarize() const = 0;
};

// The matrix and the setup must outlive either.

/// For fine-mapping: thinned draws, from which every variant is diagnosed.
std::unique_ptr<Record> keptDraws(const NarrowGram& gram, const ShardSetup& setup);
/// For a score: sums, the most extreme draws, and bits for the signals. That is about 400 bytes for a
/// variant.
std::unique_ptr<Record> runningSummaries(const NarrowGram& gram, const ShardSetup& setup);

}  // namespace farrier::genome
