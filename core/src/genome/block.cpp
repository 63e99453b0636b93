#include "genome/block.hpp"

#include <numeric>

#include "genome/agreement.hpp"
#include "genome/correlation_matrix.hpp"
#include "genome/panel_noise.hpp"
#include "genome/shrinkage_search.hpp"
#include "regression/schedule.hpp"
#include "regression/transitions/list.hpp"
#include "support/checks.hpp"

namespace farrier {
template Transitions<CorrelationDesign> transitionsFor(const State& state);
}  // namespace farrier

namespace farrier::genome {

namespace {

/// Sample sizes within a tenth of each other are taken as one. What that leaves out counts as mismatch.
constexpr double leastEvenRatio = 0.95;

/// Puts each z-score on the scale of the mean sample size, and returns the ratio of that size.
double evenOut(BlockScores& scores) {
  const double mean = std::reduce(scores.sizeRatios.begin(), scores.sizeRatios.end()) /
                      static_cast<double>(scores.sizeRatios.size());
  for (std::size_t j = 0; j < scores.z.size(); ++j) scores.z[j] *= mean / scores.sizeRatios[j];
  return mean;
}

}  // namespace

struct Block::Chain {
  Chain(const Block& block, int chain, double tau)
      : state(block.problem_, Random(block.setup_.settings.seed, 0x40000000 + 16 * block.index_ + chain)),
        design(block.gram_, block.xty_, block.setup_.observations),
        schedule(state) {
    state.tau = tau;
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
  largestEffect_ = 100 * (5 + std::abs(std::ranges::max(scores.z, {}, [](double z) { return std::abs(z); })));
  buildDesign(weigh(std::move(scores), std::move(data), guess));
}

Block::~Block() = default;

Evidence Block::weigh(BlockScores scores, BlockData data, const Agreement& guess) {
  const int size = static_cast<int>(scores.z.size());
  std::optional<int> panelSize = setup_.settings.panelSize;
  if (!panelSize && !data.genotypes.bytes.empty()) panelSize = data.genotypes.people;
  Eigen::MatrixXf correlations = matrixOf(std::move(data), size, index_);
  signs_ = orient(correlations, scores.z);
  const auto [least, most] = std::ranges::minmax(scores.sizeRatios);
  sizesDiffer_ = least < leastEvenRatio * most;
  const double ratio = sizesDiffer_ ? 1 : evenOut(scores);

  Eigen::MatrixXf covariance;
  if (sizesDiffer_) covariance = covarianceOfScores(correlations, scores.sizeRatios, scores.z);
  agreement_ = judgeAgreement(sizesDiffer_ ? covariance : correlations, scores, panelSize, setup_, guess);
  // Even where the z-scores cannot show it, a panel knows no correlation to within much less than this.
  if (!agreement_.isOwn && !setup_.settings.shrinkage)
    agreement_.shrinkage =
        std::max(agreement_.shrinkage, std::min(2.0 / panelSize.value_or(assumedPanelSize), 0.5));
  kept_ = indicesUpTo(size);
  for (Contradiction& one : agreement_.contradicted) {
    one.expectedZ *= signs_[one.variant];
    std::erase(kept_, one.variant);
  }
  std::vector<double> z = selectEntries(scores.z, kept_);
  if (!sizesDiffer_) {
    Evidence evidence{shrunk(correlations, agreement_.shrinkage, agreement_.taper), std::move(z)};
    evidence.gram *= static_cast<float>(square(ratio));
    for (double& value : evidence.xty) value *= ratio;
    return evidence;
  }
  // The covariance must be inverted, which duplicate variants allow only with some shrinkage.
  agreement_.shrinkage =
      std::max({agreement_.shrinkage, agreement_.taper > 0 ? 0 : agreement_.mismatch, 1e-3});
  correlations = shrunk(correlations(kept_, kept_), agreement_.shrinkage, agreement_.taper);
  covariance = shrunk(covariance, agreement_.shrinkage, agreement_.taper);
  Evidence evidence = whitened(correlations, covariance, selectEntries(scores.sizeRatios, kept_), z);
  if (evidence.xty.empty()) refuseIndefinite(index_);
  return evidence;
}

void Block::buildDesign(const Evidence& evidence) {
  double variance = 1;
  if (!agreement_.isOwn) {
    const double people = agreement_.panelSize.value_or(assumedPanelSize);
    variance = noiseVariance(strongSignals(evidence.gram, evidence.xty, people, agreement_.taper), people,
                             agreement_.taper);
  }
  agreement_.noise = std::sqrt(variance);
  gram_ = NarrowGram(static_cast<int>(kept_.size()));
  for (int j = 0; j < gram_.size(); ++j) {
    Eigen::VectorXf::Map(gram_.column(j), gram_.size()) = evidence.gram.col(j) / static_cast<float>(variance);
    xty_.push_back(evidence.xty[j] / variance);
    information_ += gram_(j, j);
  }
  information_ /= gram_.size();
}

void Block::explore(std::span<const double> weights, std::vector<double>& histogram) {
  if (!pilot_) pilot_.emplace(gram_, xty_, Random(setup_.settings.seed, 0x50000000 + index_));
  pilot_->sweep(weights, histogram);
}

void Block::start(double tail, std::span<const double> taus) {
  pilot_.reset();
  problem_ = {.x = {.rows = gram_.size(), .columns = gram_.size()},
              .observations = setup_.observations,
              .prior = priorWithTail(tail),
              .tauScale = setup_.tauScale,
              .tauIsFixed = setup_.sharesTau,
              .sigmaIsKnown = !agreement_.isOwn,
              .warmup = setup_.warmup};
  for (int chain = 0; chain < std::ssize(taus); ++chain)
    chains_.push_back(std::make_unique<Chain>(*this, chain, taus[chain]));
  record_ = (setup_.settings.goal == SummaryGoal::score ? runningSummaries : keptDraws)(gram_, setup_);
}

/// A part of z that no effects can explain pushes them without limit along the directions that R cannot see.
void Block::requireBounded(std::span<const double> b) const {
  for (int j = 0; j < gram_.size(); ++j) {
    if (std::abs(b[j]) * std::sqrt(information_) < largestEffect_) continue;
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
  if (!sizesDiffer_) return design.fittedSquares(state.beta) / information_;
  // To keep R too would double the memory, so X'X with a diagonal of ones stands for it.
  std::vector<double> unscaled = state.beta;
  for (int j = 0; j < gram_.size(); ++j) unscaled[j] /= std::sqrt(design.squaredNorm(j));
  return gram_.quadratic(unscaled);
}

Precision Block::check() {
  const Precision precision = record_->check();
  return {precision.scoreVariance / information_, precision.scoreError / information_, precision.shortfall};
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
