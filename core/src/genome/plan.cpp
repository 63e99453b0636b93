#include "genome/plan.hpp"

#include <algorithm>
#include <numbers>

#include "families/outcome.hpp"
#include "genome/per_variant.hpp"
#include "genome/shape.hpp"
#include "numerics/scalar.hpp"
#include "numerics/special.hpp"
#include "regression/settings.hpp"
#include "support/checks.hpp"

namespace farrier::genome {
namespace {

constexpr int mostVariants = 5'000'000;
constexpr int mostFineMappedByDefault = 5000;
/// Fine-mapping keeps draws, which are at most this many bytes.
constexpr double mostDrawBytes = 1e9;
/// Each shard costs a message in every iteration, so it should have at least this many entries to sweep.
constexpr double entriesPerShard = 1e6;
/// It does not depend on the machine, so neither do sums over the shards. Most counts of workers divide it.
constexpr int mostShards = 48;

/// Far in the tail, -log p is z^2 / 2 + log z + log(pi / 2) / 2 + 1 / z^2.
double scoreOfMinusLog10P(double value) {
  if (value < 300) return -normalQuantile(std::pow(10, -value) / 2);
  const double target = value * std::numbers::ln10 - std::log(std::numbers::pi / 2) / 2;
  double z = std::sqrt(2 * target);
  for (int step = 0; step < 4; ++step) z = std::sqrt(2 * (target - std::log(z) - 1 / square(z)));
  return z;
}

std::vector<double> scoresFrom(const auto& options) {
  const int ways = (options.se ? 1 : 0) + (options.p ? 1 : 0) + (options.minusLog10P ? 1 : 0);
  if (options.z ? options.effects || ways > 0 : !options.effects || ways != 1)
    throw Error("invalid-option", phrase("Give `z` alone, or `effects` with either `se` or `p`."));
  std::vector<double> z = options.z ? *options.z : *options.effects;
  requireData(options.z ? "z" : "effects", z);
  if (options.se) {
    requireOnePerVariant("se", options.se->size(), z.size());
    requireEach("se", *options.se, "from 1e-100 to 1e100",
                [](double se) { return se >= 1e-100 && se <= 1e100; });
    for (std::size_t j = 0; j < z.size(); ++j) z[j] /= (*options.se)[j];
  } else if (options.p) {
    requireOnePerVariant("p", options.p->size(), z.size());
    requireEach("p", *options.p, "above 0 and at most 1", [](double p) { return p > 0 && p <= 1; });
    for (std::size_t j = 0; j < z.size(); ++j) {
      if (z[j] != 0) z[j] = std::copysign(normalQuantile(std::max((*options.p)[j], 1e-320) / 2), z[j]);
    }
  } else if (options.minusLog10P) {
    requireOnePerVariant("minusLog10P", options.minusLog10P->size(), z.size());
    requireEach("minusLog10P", *options.minusLog10P, "0 or more", [](double value) { return value >= 0; });
    for (std::size_t j = 0; j < z.size(); ++j) {
      if (z[j] != 0) z[j] = std::copysign(scoreOfMinusLog10P((*options.minusLog10P)[j]), z[j]);
    }
  }
  requireEach("z", z, "less than 10,000 in size", [](double value) { return std::abs(value) < 1e4; });
  return z;
}

/// The sd of the outcome over that of the variant.
std::vector<double> weightScales(const SummaryOptions& options, const Plan& plan) {
  std::vector<double> scales;
  if (options.frequencies) {
    requireOnePerVariant("frequencies", options.frequencies->size(), plan.z.size());
    requireEach("frequencies", *options.frequencies, "between 0 and 1",
                [](double f) { return f > 0 && f < 1; });
  }
  for (int j = 0; j < plan.variants() && (options.se || options.frequencies); ++j) {
    scales.push_back(options.se
                         ? (*options.se)[j] * std::sqrt(square(plan.z[j]) + plan.n[j] - 2)
                         : 1 / std::sqrt(2 * (*options.frequencies)[j] * (1 - (*options.frequencies)[j])));
  }
  return scales;
}

std::vector<double> omittedSquaresFrom(const OmittedVariants& omitted, int variants) {
  const std::vector<double> z = scoresFrom(omitted);
  requireOnePerVariant("omitted.beside", omitted.beside.size(), z.size());
  std::vector<double> squares(variants);
  for (std::size_t k = 0; k < z.size(); ++k) {
    requireWithin("omitted.beside", omitted.beside[k], 0, variants - 1);
    squares[omitted.beside[k]] = std::max(squares[omitted.beside[k]], square(z[k]));
  }
  return squares;
}

std::vector<int> startsOf(const std::vector<CorrelationBlock>& blocks, int variants) {
  std::vector<int> starts{0};
  double total = 0;
  for (const CorrelationBlock& block : blocks) {
    if (block.rows != block.columns || block.rows < 1) {
      refuse("correlations", "square matrices",
             phrase("one of {} rows and {} columns", block.rows, block.columns).text(), "invalid-data");
    }
    if (block.rows > largestBlock) {
      refuse("correlations", phrase("in blocks of at most {} variants", largestBlock),
             "one of " + show(block.rows, 9), "too-large");
    }
    starts.push_back(static_cast<int>(std::min<double>(total += block.rows, mostVariants)));
  }
  if (total != variants) {
    refuse("correlations", phrase("of the same {} variants as the statistics", show(variants, 9)),
           "those of " + show(total, 12), "invalid-data");
  }
  return starts;
}

SummarySettings settingsFrom(const SummaryOptions& options, int variants, double entries) {
  const SummaryGoal goal = options.goal.value_or(
      variants <= mostFineMappedByDefault ? SummaryGoal::fineMapping : SummaryGoal::score);
  const bool isScore = goal == SummaryGoal::score;
  // A chain's work is then about a minute at most.
  const int affordable = 1000 * static_cast<int>(std::clamp(2e8 / entries, 2.0, 100.0));
  const SummarySettings settings{.goal = goal,
                                 .shrinkage = options.shrinkage,
                                 .panelSize = options.panelSize,
                                 .tail = options.tail || isScore ? options.tail : heaviestTail,
                                 .checkNeighbours = options.checkNeighbours,
                                 .expectedSignals = options.expectedSignals.value_or(std::max(
                                     std::min(isScore ? 10.0 : 2.0, variants / 2.0), variants / 1e3)),
                                 .level = options.level,
                                 .chains = options.chains.value_or(isScore ? 2 : 4),
                                 .seed = options.seed,
                                 .targetEss = options.targetEss,
                                 .scoreTolerance = options.scoreTolerance,
                                 .maxIterations = options.maxIterations.value_or(isScore ? 2000 : affordable),
                                 .version = version()};
  if (options.shrinkage) requireWithin("shrinkage", *options.shrinkage, 0, 1);
  if (options.panelSize) requireWithin("panelSize", *options.panelSize, 2, 2e9);
  if (options.tail) requireWithin("tail", *options.tail, heaviestTail, lightestTail);
  require(settings.expectedSignals >= 1e-6 && settings.expectedSignals < variants, "expectedSignals",
          "greater than 0 and less than the number of variants (" + show(variants, 9) + ")",
          settings.expectedSignals);
  requireWithin("level", settings.level, 0.5, 0.999);
  requireWithin("chains", settings.chains, 2, 16);
  requireWithin("targetEss", settings.targetEss, 10, 1e5);
  requireWithin("scoreTolerance", settings.scoreTolerance, 1e-5, 0.5);
  requireWithin("maxIterations", settings.maxIterations, 20, 1e9);
  return settings;
}

ShardSetup setupFor(const Plan& plan, const SummarySettings& settings) {
  const bool isScore = settings.goal == SummaryGoal::score;
  const double people = std::ranges::max(plan.n);
  const double signals = settings.expectedSignals;
  // The prior of `fitRegression`, from Piironen and Vehtari (2017).
  ShardSetup setup{
      .settings = settings,
      .observations = people - 1,
      .tauScale = signals / (plan.variants() - signals) * std::sqrt((people - 1) / people),
      .sharesTau = plan.blocks() > 1,
      .warmup = isScore ? 60 : 250,
      .drawCapacity = drawCapacity({.chains = settings.chains, .targetEss = settings.targetEss})};
  const double mostMapped = std::floor(mostDrawBytes / (4.0 * settings.chains * setup.drawCapacity));
  if (!isScore && plan.variants() > mostMapped) {
    throw Error("too-large",
                phrase("Fine-mapping keeps draws, so with these settings it takes at most {} "
                       "variants, and there are {}. Fit one region at a time, or set `goal` to score.",
                       show(mostMapped, 9), show(plan.variants(), 9)));
  }
  return setup;
}

}  // namespace

Plan::Plan(SummaryOptions options) : z(scoresFrom(options)), n(forEachVariant("n", options.n, z.size(), 4)) {
  if (variants() > mostVariants)
    refuse("z", phrase("of at most {} variants", show(mostVariants, 9)), show(variants(), 9), "too-large");
  if (options.names) {
    requireOnePerVariant("names", options.names->size(), z.size());
    names = std::move(*options.names);
  }
  weightPerCoefficient = weightScales(options, *this);
  if (options.omitted) omittedSquares = omittedSquaresFrom(*options.omitted, variants());
  blockStarts = startsOf(options.correlations, variants());
  for (int block = 0; block < blocks(); ++block) entries += square(sizeOf(block));
  setup = setupFor(*this, settingsFrom(options, variants(), entries));

  const double share = entries / std::clamp<double>(std::floor(entries / entriesPerShard), 1, mostShards);
  double before = 0;
  for (int block = 0; block < blocks(); ++block) {
    const double middle = before + square(sizeOf(block)) / 2;
    if (middle >= share * static_cast<double>(shardStarts.size())) shardStarts.push_back(block);
    before += square(sizeOf(block));
  }
  shardStarts.push_back(blocks());
}

std::string Plan::nameOf(int variant) const {
  return names.empty() ? "x" + std::to_string(variant + 1) : names[variant];
}

BlockScores Plan::scoresOf(int block) const {
  BlockScores scores{.block = block};
  for (int j = blockStarts[block]; j < blockStarts[block + 1]; ++j) {
    scores.z.push_back(z[j] * std::sqrt((n[j] - 1) / (square(z[j]) + n[j] - 2)));
    scores.sizeRatios.push_back(std::sqrt((n[j] - 1) / setup.observations));
  }
  return scores;
}

}  // namespace farrier::genome
