#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "farrier/panel.hpp"
#include "farrier/regression.hpp"
#include "farrier/sampled.hpp"
#include "farrier/table.hpp"
#include "farrier/types.hpp"

namespace farrier {

/// The correlations of some consecutive variants: a symmetric matrix with ones on its diagonal.
struct CorrelationBlock {
  int rows = 0;
  int columns = 0;
  std::vector<float> values;
};

enum class SummaryGoal : std::uint8_t { score, fineMapping };
constexpr auto namesOf(SummaryGoal) { return std::array{"score", "fine-mapping"}; }

/// Variants of the study that cannot be fitted, such as those that the panel lacks. Their statistics are
/// given as in `SummaryOptions`.
struct OmittedVariants {
  std::optional<std::vector<double>> z, effects, se, p, minusLog10P;
  /// For each, the nearest variant that is fitted, by index from 0.
  std::vector<int> beside;
};

/// docs/summary-statistics.md states the model. Give `z`, or `effects` with `se` or `p`.
struct SummaryOptions {
  /// Each variant's z or t statistic, from the regression of the outcome on it alone.
  std::optional<std::vector<double>> z;
  /// Each variant's effect in that regression, such as a log odds ratio.
  std::optional<std::vector<double>> effects;
  /// The standard errors of `effects`.
  std::optional<std::vector<double>> se;
  /// Their two-sided p-values. Only the signs of `effects` are then used.
  std::optional<std::vector<double>> p;
  /// The same as −log₁₀ p, which holds values that are too small for `p`.
  std::optional<std::vector<double>> minusLog10P;
  /// How many people the study had: one number, or one for each variant.
  std::variant<double, std::vector<double>> n;
  /// One matrix, or one for each block of consecutive variants. Variants of different blocks are taken to be
  /// uncorrelated.
  std::vector<CorrelationBlock> correlations;
  /// How many people the correlations come from. Their error grows with the signal, and is allowed for.
  /// Genotypes give their own number. A matrix is taken to be of 500, unless it shows itself to be the
  /// study's own.
  /// @label Panel size
  std::optional<int> panelSize;
  /// They serve only to find `incompleteSets`.
  std::optional<OmittedVariants> omitted;
  /// Default `x1`, `x2`, …
  std::optional<std::vector<std::string>> names;
  /// Those of the alleles, which give `weights` when there is no `se`.
  std::optional<std::vector<double>> frequencies;
  /// A score needs only precise weights, and fine-mapping that every variant converges. Default
  /// `"fine-mapping"` for up to 5,000 variants.
  /// @label Goal
  std::optional<SummaryGoal> goal;
  /// How far to shrink the correlations toward 0, from 0 to 1. By default it is estimated for each block,
  /// along with a taper, and is 0 if they are the study's own.
  /// @label Shrinkage of correlations
  std::optional<double> shrinkage;
  /// Whether to set aside variants whose z-scores contradict their neighbours'.
  /// @flag Check neighbours
  bool checkNeighbours = true;
  /// About how many of the variants matter. Default 2 for fine-mapping and 10 for a score, or one in 1,000 if
  /// that is more.
  /// @label Expected signals
  std::optional<double> expectedSignals;
  /// How light the prior's tail is, from 0.5 for the horseshoe to 3 for a trait on which most variants act.
  /// By default it is learnt for a score, and 0.5 for fine-mapping.
  /// @flag Tail of the prior
  std::optional<double> tail;
  /// The probability of each interval and credible set.
  /// @label Interval level
  double level = 0.95;
  /// How many chains to run. Default 2 for a score, and 4 for fine-mapping.
  /// @flag Chains
  std::optional<int> chains;
  /// One seed gives one result, on any number of workers.
  /// @label Seed
  Seed seed = 1;
  /// Fine-mapping goes on until every parameter has this bulk and tail ESS, and an R-hat below 1.01.
  /// @flag Target ESS
  double targetEss = 400;
  /// A score goes on until Monte Carlo error is at most this share of its variance.
  /// @flag Tolerance of the score
  double scoreTolerance = 0.005;
  /// Where each chain stops even so. By default 2,000 for a score, and up to 100,000 for fine-mapping.
  /// @label Max iterations
  std::optional<int> maxIterations;
  /// How many threads run the blocks: 0 for one per processor. The result is the same on any number.
  /// @native
  int threads = 1;
};

/// Every option as resolved.
struct SummarySettings {
  SummaryGoal goal = SummaryGoal::score;
  /// Absent if it was estimated.
  std::optional<double> shrinkage;
  /// Absent unless it was given.
  std::optional<int> panelSize;
  /// Absent if it was learnt.
  std::optional<double> tail;
  bool checkNeighbours = true;
  double expectedSignals = 0;
  double level = 0;
  int chains = 0;
  Seed seed = 0;
  double targetEss = 0;
  double scoreTolerance = 0;
  int maxIterations = 0;
  std::string version;
};

/// One entry per variant, per standard deviation of the variant and of the outcome. One that was set aside
/// has a mean of 0, and NaN for the rest.
struct SummaryCoefficients {
  std::vector<std::string> name;
  /// As it was given, or as it follows from `effects`.
  std::vector<double> z;
  std::vector<double> mean, sd, lower, upper;
  /// The chance that the sign is wrong.
  std::vector<double> lfsr;
  /// The chance that it is a signal: that its effect exceeds half the standard error that it would have
  /// alone.
  std::vector<double> probability;
  /// Under `"fine-mapping"`.
  std::optional<std::vector<double>> median, mcse, rhat, essBulk, essTail;
};

/// The effects of one copy of each allele: in the units of `effects` if they have `se`, and otherwise in
/// standard deviations of the outcome.
struct AlleleWeights {
  std::vector<double> mean, lower, upper;
};

/// How well the correlations fit the z-scores.
struct CorrelationFit {
  /// From 0 to 1: how far they would all have to be shrunk to fit. Like `shrinkage`, an average over the
  /// variants.
  double mismatch = 0;
  /// How far they were all shrunk, besides the taper.
  double shrinkage = 0;
  /// The same for each block.
  std::vector<double> blockShrinkage;
  /// For each block: the correlation of variants d apart was also multiplied by exp(−(d / taper)²). Infinite
  /// for none.
  std::vector<double> blockTaper;
  /// For each block, the sd of a z-score once the panel's error is allowed for.
  std::vector<double> blockNoise;
  /// They are the study's own, so the likelihood was the exact one, with the noise estimated.
  bool exact = false;
  /// Otherwise, how many people they were taken to come from.
  std::optional<int> panelSize;
  bool panelSizeIsAssumed = false;
  /// The variants that were set aside for contradicting their neighbours, by index from 0.
  std::vector<int> contradicted;
  /// For each of those, the z-score that its neighbours imply.
  std::vector<double> expectedZ;
};

struct SummaryFit {
  /// Plain sentences: of the heritability, the credible sets and the correlations.
  std::vector<Answer> summary;
  SummaryCoefficients coefficients;
  /// With `se` or `frequencies`.
  std::optional<AlleleWeights> weights;
  /// The diagnostics are those of log τ.
  SampledScale tau;
  /// That of the prior that was used. It is 0.5 for the horseshoe.
  double tail = 0;
  /// The share of the outcome's variance that the variants explain, on the scale that was observed.
  SampledSummary heritability;
  /// In the order of the blocks.
  std::vector<CredibleSet> credibleSets;
  /// The sets, by index from 0, beside which a variant that was set aside is about as strong as any member.
  std::vector<int> incompleteSets;
  CorrelationFit correlations;
  /// For a score, the share of its variance that is Monte Carlo error.
  std::optional<double> scoreError;
  /// Whether the goal was reached. The verdict of `convergence` says what was diagnosed.
  bool converged = false;
  Convergence convergence;
  SummarySettings settings;
  std::vector<Warning> warnings;
};

/// The horseshoe regression of an outcome on many variants, from their z-scores and correlations alone.
SummaryFit fitSummary(SummaryOptions options, const OnProgress& onProgress = {});

/// A block's correlations, or else the genotypes to compute them from.
struct BlockData {
  std::vector<float> correlations;
  Genotypes genotypes;
};

/// The same, for blocks that are read as they are needed, so that none is held twice. `correlations` then
/// gives only their sizes. `read` is called once for each, from any of the threads.
SummaryFit fitSummary(SummaryOptions options, const std::function<BlockData(int block)>& read,
                      const OnProgress& onProgress = {});

}  // namespace farrier
