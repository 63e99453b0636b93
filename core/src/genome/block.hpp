#pragma once

#include <Eigen/Core>
#include <memory>
#include <optional>
#include <vector>

#include "designs/correlations.hpp"
#include "genome/overlap.hpp"
#include "genome/record.hpp"
#include "genome/shape.hpp"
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

  /// One sweep of the pilot.
  void explore(std::span<const double> weights, std::vector<double>& histogram);
  /// Makes a chain for each tau.
  void start(double tail, std::span<const double> taus);

  /// Runs one iteration of a chain, counting from 1, and returns b'Rb.
  double iterate(int chain, int iteration);
  double tau(int chain) const;

  /// Begins a move of the shared tau: adds its log density over `window` to `profile`, and returns the count
  /// of signals. The chain then waits for `takeStep`.
  int addProfile(int chain, Interval window, std::span<double> profile);
  void takeStep(int chain, double step);

  Precision check();
  /// For the user's alleles, and for the variants that were set aside too.
  BlockSummary summarize() const;

 private:
  struct Chain;

  Evidence weigh(BlockScores scores, BlockData data, const Agreement& guess);
  void buildDesign(const Evidence& evidence);
  void requireBounded(std::span<const double> b) const;

  const ShardSetup& setup_;
  int index_;
  Agreement agreement_;
  std::vector<double> signs_;
  /// The variants that are fitted.
  std::vector<int> kept_;
  bool sizesDiffer_ = false;
  /// The mean of the diagonal of X'X: 1 with every person and no error from the panel, and otherwise less.
  double information_ = 0;
  NarrowGram gram_;
  std::vector<double> xty_;
  double largestEffect_ = 0;
  RegressionProblem problem_;
  std::optional<Pilot> pilot_;
  std::vector<std::unique_ptr<Chain>> chains_;
  std::unique_ptr<Record> record_;
};

}  // namespace farrier::genome
