#include <algorithm>
#include <cmath>
#include <deque>
#include <utility>

#include "covariance/column_sampler.hpp"
#include "covariance/work.hpp"
#include "diagnostics/diagnostician.hpp"
#include "diagnostics/draw_store.hpp"
#include "numerics/scalar.hpp"
#include "numerics/vectors.hpp"

// Data augmentation (Tanner and Wong 1987). Given the gaps, the columns' regressions are independent; given
// the regressions, so are the rows' gaps.

namespace farrier {
namespace {

constexpr int chainWarmup = 300;
constexpr int firstCheck = 400;
constexpr int factorDrawsPerChain = factorDrawCount / gapChains;
constexpr int mostWatchedGaps = 40;
/// In multiplications: of one call of `advance`, and of a chain at the default target.
constexpr double costPerAdvance = 2e8;
constexpr double mostChainCost = 4e10;

/// For each column, the one with which it has the largest partial correlation.
std::vector<int> closestPartners(const Matrix& precision) {
  std::vector<int> partners;
  for (int j = 0; j < precision.columns; ++j) {
    const auto size = [&](int k) { return k == j ? -1 : square(precision(k, j)) / precision(k, k); };
    partners.push_back(std::ranges::max(indicesUpTo(precision.columns), {}, size));
  }
  return partners;
}

/// `count` evenly spaced draws of each of these parameters, one parameter after another.
std::vector<float> spacedDraws(const DrawStore& store, int first, int parameters, int count) {
  std::vector<float> values;
  for (int parameter = first; parameter < first + parameters; ++parameter) {
    const ChainDraws all = store.take(std::array{parameter}, 0);
    for (int s = 0; s < count; ++s) values.push_back(all.values[std::int64_t{s} * all.count / count]);
  }
  return values;
}

class GapChain final : public CovarianceTask::Work {
 public:
  GapChain(const Matrix& scaled, int index, const CovariancePlan& plan)
      : rows_(scaled, indicesUpTo(scaled.rows)),
        normal_(*plan.start),
        partners_(closestPartners(normal_.precision)),
        random_(plan.settings.seed, gapStream + index),
        targetEss_(*plan.settings.targetEss / gapChains),
        sums_(scaled.columns) {
    const int p = scaled.columns;
    cost_ = static_cast<double>(rows_.incomplete.size()) * (p + 50) * (p + 50) / 2;
    for (int j = 0; j < p; ++j) {
      cost_ +=
          samplers_.emplace_back(j, scaled.rows, chainWarmup, Random(static_cast<Seed>(random_()))).cost();
      totals_.regressions.push_back({.coefficients = std::vector<double>(p), .residualVariance = 0});
    }
    limit_ = static_cast<int>(std::clamp(mostChainCost / cost_, 2e3, 4e4) * std::max(1.0, targetEss_ / 100));
    drawGaps();
    totals_.mean.resize(p);
    totals_.gaps = {std::vector<double>(gaps_.mean.size()), std::vector<double>(gaps_.mean.size())};
    watchedCount_ = static_cast<int>(watchedDraw().size());
    watched_.emplace(std::vector<double>(watchedCount_),
                     2 * static_cast<int>(std::max(5 * targetEss_, 500.0)));
    factors_.emplace(std::vector<double>(p * (p + 1) / 2), 2 * factorDrawsPerChain);
  }

  double advance() override {
    for (double spent = 0; spent < costPerAdvance && !done_; spent += cost_) {
      ++iteration_;
      for (ColumnSampler& sampler : samplers_) sampler.iterate(sums_, iteration_);
      setNormal();
      drawGaps();
      if (kept() > 0) record();
      if (kept() == nextCheck_) check();
    }
    // The length is not known beforehand, so the share only approaches 1.
    return done_ ? 1 : iteration_ / (iteration_ + 1000.0);
  }

  CovariancePart part() override {
    GapChainDraws chain = std::move(totals_);
    for (int j = 0; j < columns(); ++j) {
      ColumnRegression& regression = chain.regressions[j];
      for (double& beta : regression.coefficients) beta /= kept();
      regression.residualVariance = std::exp(2 * regression.residualVariance / kept());
      regression.draws = spacedDraws(*factors_, j * (j + 1) / 2, j + 1, factorDrawsPerChain);
      chain.mean[j] /= kept();
    }
    for (int k = 0; k < chain.gaps.mean.size(); ++k) {
      chain.gaps.mean[k] /= kept();
      chain.gaps.variance[k] = chain.gaps.variance[k] / kept() - square(chain.gaps.mean[k]);
    }
    chain.watched = spacedDraws(*watched_, 0, watchedCount_, watchedDrawCount);
    return {.chain = std::move(chain)};
  }

 private:
  int columns() const { return static_cast<int>(samplers_.size()); }
  int kept() const { return iteration_ - chainWarmup; }

  void setNormal() {
    factor_.clear();
    std::ranges::fill(normal_.precision.values, 0);
    for (int j = 0; j < columns(); ++j) {
      const ColumnSampler& sampler = samplers_[j];
      normal_.mean[j] = sampler.intercept() + dot(sampler.coefficients(), std::span(normal_.mean).first(j));
      for (const double beta : sampler.coefficients()) factor_.push_back(-beta / sampler.sigma());
      factor_.push_back(1 / sampler.sigma());
      const auto row = std::span(factor_).last(j + 1);
      for (int b = 0; b <= j; ++b) addScaled(row, row[b], columnOf(normal_.precision, b));
    }
  }

  void drawGaps() {
    sums_ = rows_.complete;
    gaps_ = {};
    GapFiller filler(normal_);
    for (std::vector<double> row : rows_.incomplete) {
      filler.fill(row);
      for (int k = 0; k < filler.gaps().size(); ++k) {
        gaps_.mean.push_back(row[filler.gaps()[k]]);
        gaps_.variance.push_back(filler.variance(k));
      }
      filler.addNoise(row, random_);
      sums_.add(row);
    }
  }

  /// A gap's conditional moments are averaged in place of its draws, which would add their own noise.
  void record() {
    for (int j = 0; j < columns(); ++j) {
      addScaled(samplers_[j].coefficients(), 1, totals_.regressions[j].coefficients);
      totals_.regressions[j].residualVariance += std::log(samplers_[j].sigma());
    }
    addScaled(normal_.mean, 1, totals_.mean);
    for (int k = 0; k < gaps_.mean.size(); ++k) {
      totals_.gaps.mean[k] += gaps_.mean[k];
      totals_.gaps.variance[k] += gaps_.variance[k] + square(gaps_.mean[k]);
    }
    if (factors_->wants(kept())) factors_->add(factor_);
    if (watched_->wants(kept())) watched_->add(watchedDraw());
  }

  /// What the fit reports: each column's precision and strongest partial correlation, and some of the gaps.
  std::vector<double> watchedDraw() const {
    const Matrix& precision = normal_.precision;
    std::vector<double> draw;
    for (int j = 0; j < columns(); ++j) {
      const int k = partners_[j];
      draw.push_back(std::log(precision(j, j)));
      if (k != j) draw.push_back(precision(k, j) / std::sqrt(precision(j, j) * precision(k, k)));
    }
    const std::size_t stride = 1 + gaps_.mean.size() / mostWatchedGaps;
    for (std::size_t k = 0; k < gaps_.mean.size(); k += stride) draw.push_back(gaps_.mean[k]);
    return draw;
  }

  void check() {
    const ChainDraws draws = watched_->take(indicesUpTo(watchedCount_), 0);
    const Diagnostician diagnostician(1, draws.count);
    double least = infinity;
    for (std::size_t start = 0; start < draws.values.size(); start += draws.count) {
      least =
          std::min(least, diagnostician.screen(std::span(draws.values).subspan(start, draws.count)).essBulk);
    }
    totals_.ess = least;
    done_ = least >= targetEss_ || kept() >= limit_;
    nextCheck_ = std::min(limit_, kept() + kept() / 4);
  }

  GappyRows rows_;
  NormalByPrecision normal_;
  std::vector<int> partners_;
  Random random_;
  double targetEss_;
  /// A deque never moves them, and each refers to itself.
  std::deque<ColumnSampler> samplers_;
  /// Of an iteration.
  double cost_ = 0;
  int limit_ = 0;

  /// The rows of the precision's Cholesky factor, one after another.
  std::vector<double> factor_;
  /// Of the rows with their gaps as last drawn, and the moments that those were drawn from.
  RowSums sums_;
  GapMoments gaps_;
  int iteration_ = 0;
  int nextCheck_ = firstCheck;
  bool done_ = false;

  /// Sums since warm-up: of log sigma for a residual variance, and of the second moment for a gap's variance.
  GapChainDraws totals_;
  std::optional<DrawStore> factors_;
  std::optional<DrawStore> watched_;
  int watchedCount_ = 0;
};

}  // namespace

std::unique_ptr<CovarianceTask::Work> gapChainWork(const Matrix& scaled, int index,
                                                   const CovariancePlan& plan) {
  return std::make_unique<GapChain>(scaled, index, plan);
}

}  // namespace farrier
