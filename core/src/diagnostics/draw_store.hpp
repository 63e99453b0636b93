#pragma once

#include <span>
#include <vector>

namespace farrier {

/// Some parameters' draws from one chain, as they travel between threads.
struct ChainDraws {
  /// Of each parameter. Always even.
  int count = 0;
  int firstIteration = 0;
  int thinning = 1;
  /// Parameter after parameter, each less its offset.
  std::vector<float> values;
  std::vector<double> offsets;
  /// If they were asked for: of every parameter, over the latest draws.
  std::vector<double> means, variances;
};

/// A chain's draws in bounded memory: when it is full, it drops every other one and keeps half as often.
class DrawStore {
 public:
  /// Each parameter is kept in single precision, less its offset. `capacity` must be even.
  DrawStore(std::vector<double> offsets, int capacity);

  /// Whether to `add` the draw of this iteration, counting from 1.
  bool wants(int iteration) const { return iteration % thinning_ == 0; }
  void add(std::span<const double> draw);
  void growTo(int capacity) { capacity_ = capacity; }

  /// Leaves out the iterations up to `skipped`.
  ChainDraws take(std::span<const int> parameters, int skipped) const;
  void addMoments(ChainDraws& draws) const;

 private:
  std::vector<double> offsets_;
  std::vector<std::vector<float>> rows_;
  int capacity_;
  int thinning_ = 1;
};

}  // namespace farrier
