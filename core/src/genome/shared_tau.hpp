#pragma once

#include <span>

#include "genome/protocol.hpp"
#include "numerics/random.hpp"

namespace farrier::genome {

/// One chain's move of the tau that its blocks share. It is the rescaling of the noise in
/// regression/transitions/rescale_noise.hpp, with the density added up over the blocks. The step is kept
/// within a window that is placed at random, which leaves the move exact and takes one message to each shard.
class SharedTau {
 public:
  SharedTau(const ShardSetup& setup, int chain);

  /// Where the next window starts.
  double openWindow();
  /// Given the present tau, and the blocks' sums over that window.
  double chooseStep(double tau, std::span<const double> profile, int signals, int iteration);

 private:
  double tauScale_;
  int warmup_;
  Random random_;
  Interval window_;
};

}  // namespace farrier::genome
