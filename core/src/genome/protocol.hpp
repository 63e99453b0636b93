#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "farrier/summary.hpp"
#include "numerics/chebyshev.hpp"

// What passes between a fit of summary statistics and its shards, each of which keeps some of the blocks.
//
// With r_j the correlation of variant j with the outcome and n the largest study, the shards work with
// b = sqrt(n - 1) beta. X'X is then the matrix of correlations, X'y is sqrt(n - 1) r, and y'y is n - 1.

namespace farrier::genome {

/// Of correlations whose origin is not known: about as many as one ancestry has in the 1000 Genomes Project.
inline constexpr int assumedPanelSize = 500;

struct ShardSetup {
  SummarySettings settings;
  /// n - 1.
  double observations = 0;
  /// In the units of b.
  double tauScale = 0;
  /// There are several blocks, so the job moves tau for them all. A block that is alone moves its own.
  bool sharesTau = false;
  int warmup = 0;
  int drawCapacity = 0;
};

/// The study's side of a block.
struct BlockScores {
  int block = 0;
  /// sqrt(n_j - 1) r_j, which is z_j unless the variant explains much of the outcome.
  std::vector<double> z;
  /// sqrt((n_j - 1) / (n - 1)).
  std::vector<double> sizeRatios;
};

/// The density of a step in log tau is sent as its values at the points of this interpolant, over a window of
/// this width. It is analytic within pi / 2 of the window, so the error is about 1e-9 of its range.
inline constexpr int profilePoints = 17;
inline constexpr double profileWidth = 2;

inline Interval windowFrom(double start) { return {start, start + profileWidth}; }

enum class Duty : std::uint8_t { load, explore, start, sample, check, summarize };
constexpr auto namesOf(Duty) {
  return std::array{"load", "explore", "start", "sample", "check", "summarize"};
}

struct ShardOrder {
  Duty duty = Duty::load;
  /// To load: for each shard, those of the block that it has just received.
  std::vector<BlockScores> scores;
  /// To explore: the prior's weight on each variance of the pilot's grid.
  std::vector<double> weights;
  /// To start: the prior's tail, and each chain's tau.
  double tail = 0;
  std::vector<double> taus;
  /// To sample, with a shared tau: for each chain, the step in log tau that was chosen from the last profile,
  /// and where the window of the next one starts.
  std::vector<double> steps;
  std::vector<double> windows;
  int iterations = 0;
};

struct Contradiction {
  /// Within its block.
  int variant = 0;
  /// What its neighbours imply, and the log of the odds against what was given.
  double expectedZ = 0;
  double logOdds = 0;
};

/// What a block's z-scores say of its correlations.
struct Agreement {
  /// The shrinkage that they would need with no taper, and 0 if nothing speaks for any.
  double mismatch = 0;
  /// What is applied.
  double shrinkage = 0;
  double taper = 0;
  /// The correlations could be those of the study's own people.
  bool isOwn = false;
  std::optional<int> panelSize;
  /// The sd of a z-score, with the panel's error.
  double noise = 1;
  std::vector<Contradiction> contradicted;
};

struct Precision {
  /// Of a score, in the units of b: its variance, and the part of that which is Monte Carlo error.
  double scoreVariance = 0;
  double scoreError = 0;
  /// Of fine-mapping: about how many times longer the chains must be.
  double shortfall = 0;
};

/// The columns of a block's results. A score has those before `median`.
enum Field : std::uint8_t {
  mean,
  sd,
  lower,
  upper,
  lfsr,
  probability,
  median,
  mcse,
  rhat,
  essBulk,
  essTail,
  fields
};

struct BlockSummary {
  /// A row for each variant, and a column for each field.
  Matrix effects;
  std::vector<CredibleSet> sets;
};

struct ShardAnswer {
  std::vector<Agreement> loaded;
  /// What a sweep of the pilot saw.
  std::vector<double> histogram;
  /// For each iteration and then each chain: tau, and b'Rb summed over the blocks.
  std::vector<double> taus;
  std::vector<double> explained;
  /// For each chain, the sums of the blocks' profiles and of their counts of signals.
  std::vector<double> profiles;
  std::vector<double> signals;
  /// One for each block.
  std::vector<Precision> precision;
  std::vector<BlockSummary> summaries;
};

}  // namespace farrier::genome
