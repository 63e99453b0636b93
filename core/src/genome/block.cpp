#include "genome/block.hpp"

#include <optional>

#include "genome/agreement.hpp"
#include "genome/correlation_matrix.hpp"
#include "genome/shrinkage_search.hpp"
#include "regression/schedule.hpp"
#include "regression/transitions/list.hpp"
#include "support/checks.hpp"

namespace farrier {
template Transitions<CorrelationDesign> transitionsFor(const State& state);
}  // namespace farrier

namespace farrier::genome {

struct Block::Chain {
  Chain(const Block& block, int chain)
      : state(block.problem_, Random(block.setup_.settings.seed, 0x40000000 + 16 * block.index_ + chain)),
        design(block.gram_, block.xty_, block.setup_.observations),
        schedule(state) {
    state.tau = block.setup_.taus[chain];
    // In a large study its steps are tiny, and it ends near here.
    state.sigma = 1;
  }

  State state;
  CorrelationDesign design;
  Schedule<CorrelationDesign> schedule;
  std::optional<NoiseRescaling<CorrelationDesign>> rescaling;
};

Block::Block(const ShardSetup& setup, BlockScores scores, BlockData data, const Agreement& guess)
    : setup_(setup), index_(scores.block) {
  const int size = static_cast<int>(scores.z.size());
  Eigen::MatrixXf correlations = matrixOf(std::move(data), size, index_);
  signs_ = orient(correlations, scores.z);
  agreement_ = judgeAgreement(correlations, scores.z, setup, index_, guess);
  kept_ = indicesUpTo(size);
  for (Contradiction& one : agreement_.contradicted) {
    one.expectedZ *= signs_[one.variant];
    std::erase(kept_, one.variant);
  }
  if (std::ranges::min(scores.reach) < 1) reach_ = selectEntries(scores.reach, kept_);
  // Only one set of people has a residual to estimate sigma from.
  agreement_.isOwn &= reach_.empty();
  correlations = shrunk(correlations, agreement_.shrinkage, agreement_.taper);
  buildDesign(correlations, scores);

  problem_ = {.x = {.rows = gram_.size(), .columns = gram_.size()},
              .observations = setup.observations,
              .tauScale = setup.tauScale,
              .tauIsFixed = setup.sharesTau,
              .sigmaIsKnown = !agreement_.isOwn,
              .warmup = setup.warmup};
  for (int chain = 0; chain < setup.settings.chains; ++chain)
    chains_.push_back(std::make_unique<Chain>(*this, chain));
  record_ = (setup.settings.goal == SummaryGoal::score ? runningSummaries : keptDraws)(gram_, setup);
}

Block::~Block() = default;

/// With D the reach, z ~ N(R D b, R), so X'X is D R D and X'y is D z.
void Block::buildDesign(const Eigen::MatrixXf& correlations, const BlockScores& scores) {
  gram_ = NarrowGram(static_cast<int>(kept_.size()));
  const std::vector<double> reach = selectEntries(scores.reach, kept_);
  for (int j = 0; j < gram_.size(); ++j) {
    float* column = gram_.column(j);
    for (int i = 0; i < gram_.size(); ++i)
      column[i] = static_cast<float>(reach[i] * reach[j] * correlations(i, j));
    xty_.push_back(reach[j] * scores.z[kept_[j]]);
    largestEffect_ = std::max(largestEffect_, 100 * (5 + scores.z[kept_[j]]));
  }
}

/// A part of z that no effects can explain pushes them without limit along the directions that R cannot see.
void Block::requireBounded(std::span<const double> b) const {
  for (int j = 0; j < gram_.size(); ++j) {
    if (std::abs(b[j]) * (reach_.empty() ? 1 : reach_[j]) < largestEffect_) continue;
    throw Error(
        "improper-posterior",
        phrase("{} do not fit the z-scores, and the effects grew without limit. Leave `shrinkage` out, so "
               "that it is estimated, or raise it. Check that both count the same alleles.",
               correlationsNamed(index_)));
  }
}

double Block::iterate(int chain, int iteration) {
  auto& [state, design, schedule, rescaling] = *chains_[chain];
  schedule.iterate(state, design, iteration);
  requireBounded(state.beta);
  if (iteration > setup_.warmup) record_->add(chain, iteration - setup_.warmup, state.beta, state.sigma);
  if (reach_.empty()) return design.fittedSquares(state.beta);
  std::vector<double> unscaled = state.beta;
  for (int j = 0; j < gram_.size(); ++j) unscaled[j] /= reach_[j];
  return gram_.quadratic(unscaled);
}

double Block::tau(int chain) const { return chains_[chain]->state.tau; }

int Block::addProfile(int chain, Interval window, std::span<double> profile) {
  Chain& own = *chains_[chain];
  auto& rescaling = own.rescaling.emplace(own.state, own.design, window.middle());
  for (int k = 0; k < profilePoints; ++k)
    profile[k] += rescaling.logDensity(Chebyshev<profilePoints>::point(window, k));
  return rescaling.signals();
}

void Block::takeStep(int chain, double step) {
  auto& rescaling = chains_[chain]->rescaling;
  if (rescaling) rescaling->take(step);
  rescaling.reset();
}

BlockSummary Block::summarize() const {
  const BlockSummary fitted = record_->summarize();
  BlockSummary all{Matrix::zeros(static_cast<int>(signs_.size()), fitted.effects.columns), fitted.sets};
  Matrix& effects = all.effects;
  std::fill(effects.values.begin() + effects.rows, effects.values.end(), notANumber);
  for (int k = 0; k < gram_.size(); ++k) {
    const int j = kept_[k];
    for (int field = 0; field < effects.columns; ++field) {
      const bool hasSign = field == mean || field == lower || field == upper || field == median;
      effects(j, field) = fitted.effects(k, field) * (hasSign ? signs_[j] : 1);
    }
    if (signs_[j] < 0) std::swap(effects(j, lower), effects(j, upper));
  }
  for (CredibleSet& set : all.sets) set.columns = selectEntries(kept_, set.columns);
  return all;
}

}  // namespace farrier::genome
