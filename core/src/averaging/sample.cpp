#include <algorithm>
#include <array>
#include <cmath>

#include "averaging/chain.hpp"
#include "averaging/search.hpp"
#include "numerics/moments.hpp"

namespace farrier::averaging {
namespace {

constexpr int chainCount = 8;
constexpr int warmup = 200;
constexpr int fewestIterations = 500;
constexpr double operationsPerAdvance = 2e8;

/// Independent chains, half from the null model and half from larger ones. The spread between them gives
/// standard errors that allow for any autocorrelation, and that stay large if they are stuck apart.
class Sampling final : public Search {
 public:
  Sampling(const ModelSpace& space, const ModelAverageSettings& settings)
      : targetMcse_(*settings.targetMcse),
        maxIterations_(*settings.maxIterations),
        sweepsPerAdvance_(static_cast<int>(std::ceil(operationsPerAdvance / chainCount / sweepCost(space)))),
        nextCheck_(std::min(fewestIterations, maxIterations_)),
        counts_(space.columns()) {
    for (int c = 0; c < chainCount; ++c) {
      const int startingSize = c % 2 == 0 ? 0 : std::min(space.largestSize() * c / (2 * chainCount), 100);
      chains_.emplace_back(space, startingSize, Random(settings.seed, c));
    }
  }

  double advance(Average& average) override {
    for (int k = 0; k < sweepsPerAdvance_ && iterations_ < nextCheck_; ++k) sweepAll(average);
    if (iterations_ == nextCheck_) {
      const double needed = iterations_ * square(std::ranges::max(inclusionMcse()) / targetMcse_);
      if (needed <= iterations_ || iterations_ == maxIterations_) return 1;
      // The errors are noisy, so a check at every sweep would stop on a lucky one.
      nextCheck_ = static_cast<int>(std::min<double>(maxIterations_, 1.5 * iterations_));
      expected_ = std::clamp<double>(needed, nextCheck_, maxIterations_);
    }
    return done_ = std::max(done_, (warmup + iterations_) / (warmup + expected_ + 1));
  }

  std::vector<double> inclusionMcse() const override {
    std::vector<double> errors;
    for (const auto& counts : counts_) {
      errors.push_back(std::sqrt(sampleVariance(counts) / chainCount) / iterations_);
    }
    return errors;
  }

 private:
  void sweepAll(Average& average) {
    for (Chain& chain : chains_) chain.sweep();
    if (++iterations_ <= 0) return;
    for (int c = 0; c < chainCount; ++c) {
      average.addSampled(chains_[c].subset());
      for (const int column : chains_[c].subset().chosen()) ++counts_[column][c];
    }
  }

  double targetMcse_;
  int maxIterations_;
  int sweepsPerAdvance_;
  int nextCheck_;
  int iterations_ = -warmup;
  double expected_ = 10 * fewestIterations;
  double done_ = 0;
  std::vector<Chain> chains_;
  /// For each column, how often each chain has included it.
  std::vector<std::array<double, chainCount>> counts_;
};

}  // namespace

std::unique_ptr<Search> sampleModels(const ModelSpace& space, const ModelAverageSettings& settings) {
  return std::make_unique<Sampling>(space, settings);
}

double sweepCost(const ModelSpace& space) { return space.columns() * (200.0 + 4 * space.largestSize()); }

}  // namespace farrier::averaging
