#pragma once

#include <Eigen/Core>
#include <memory>
#include <vector>

#include "designs/correlations.hpp"
#include "genome/record.hpp"
#include "regression/problem.hpp"

namespace farrier::genome {

/// Some variants that are correlated with no others. Given tau they are a regression of their own, with the
/// transitions of any other. All its chains are here, so that they share the matrix, in memory and in the
/// cache.
class Block {
 public:
  /// `setup` must outlive it. `guess` is what suited another block.
  Block(const ShardSetup& setup, BlockScores scores, BlockData data, const Agreement& guess);
  ~Block();

  const Agreement& agreement() const { return agreement_; }

  /// Runs one iteration of a chain, counting from 1, and returns b'Rb.
  double iterate(int chain, int iteration);
  double tau(int chain) const;

  /// Begins a move of the shared tau: adds its log density over `window` to `profile`, and returns the count
  /// of signals. The chain then waits for `takeStep`.
  int addProfile(int chain, Interval window, std::span<double> profile);
  void takeStep(int chain, double step);

  Precision check() { return record_->check(); }
  /// For the user's alleles, and for the variants that were set aside too.
  BlockSummary summarize() const;

 private:
  struct Chain;

  void buildDesign(const Eigen::MatrixXf& correlations, const BlockScores& scores);
  void requireBounded(std::span<const double> b) const;

  const ShardSetup& setup_;
  int index_;
  Agreement agreement_;
  std::vector<double> signs_;
  /// The variants that are fitted, and their reach if the studies differ in size.
  std::vector<int> kept_;
  std::vector<double> reach_;
  NarrowGram gram_;
  std::vector<double> xty_;
  double largestEffect_ = 0;
  RegressionProblem problem_;
  std::vector<std::unique_ptr<Chain>> chains_;
  std::unique_ptr<Record> record_;
};

}  // namespace farrier::genome
