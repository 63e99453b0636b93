#include <algorithm>

#include "diagnostics/stopping_rule.hpp"
#include "genome/record.hpp"
#include "numerics/ordering.hpp"
#include "numerics/scalar.hpp"
#include "numerics/slices.hpp"
#include "numerics/vectors.hpp"
#include "regression/findings/set_finder.hpp"

namespace farrier::genome {
namespace {

/// A draw is the coefficients and then sigma.
class KeptDraws final : public Record {
 public:
  KeptDraws(const NarrowGram& gram, const ShardSetup& setup)
      : gram_(gram),
        settings_(setup.settings),
        stores_(settings_.chains, DrawStore(std::vector<double>(gram.size() + 1), setup.drawCapacity)),
        shortfalls_(gram.size()) {}

  void add(int chain, int iteration, std::span<const double> b, double sigma) override {
    if (!stores_[chain].wants(iteration)) return;
    std::vector<double> draw = copyOf(b);
    draw.push_back(sigma);
    stores_[chain].add(draw);
  }

  /// Diagnostics are dear, so if those that were slowest still fall short, the rest are not looked at.
  Precision check() override {
    const std::vector<int> watched = largestFirst(shortfalls_, 8 + gram_.size() / 50);
    const double shortfall = screen(watched);
    return {.shortfall = shortfall > 1 ? shortfall : screen(indicesUpTo(gram_.size()))};
  }

  BlockSummary summarize() const override {
    const PooledDraws draws = pooled(indicesUpTo(gram_.size() + 1));
    const std::vector<float> sigma = draws.series(gram_.size()).values;
    Matrix effects = Matrix::zeros(gram_.size(), fields);
    std::vector<DrawSet> signals(gram_.size(), noDraws(draws.count()));
    for (int j = 0; j < gram_.size(); ++j) {
      const Series series = draws.series(j);
      const double cut = leastSignal / std::sqrt(gram_(j, j));
      for (int s = 0; s < draws.count(); ++s) {
        if (std::abs(series.values[s]) > cut * sigma[s]) addDraw(signals[j], s);
      }
      const SampledSummary of = draws.summarize(series, settings_.level);
      const double chance = static_cast<double>(countOf(signals[j])) / draws.count();
      const std::array<double, fields> row{of.mean,   of.sd,     of.lower, of.upper, series.falseSignRate(),
                                           chance,    of.median, of.mcse,  of.rhat,  of.essBulk,
                                           of.essTail};
      for (int field = 0; field < fields; ++field) effects(j, field) = row[field];
    }
    const auto sumHasOneSign = [&](const std::vector<int>& members) {
      std::vector<double> sum(draws.count());
      for (const int j : members) addScaled(draws.series(j).all(), gram_(j, members[0]), sum);
      return hasOneSign(sum, settings_.level);
    };
    const SetEvidence evidence{draws.count(), std::move(signals),
                               [&](int j, int k) { return gram_.cosine(k, j); }, sumHasOneSign};
    return {std::move(effects), findCredibleSets(evidence, settings_.level)};
  }

 private:
  PooledDraws pooled(std::span<const int> parameters) const {
    std::vector<ChainDraws> chains;
    for (const DrawStore& store : stores_) chains.push_back(store.take(parameters, 0));
    return PooledDraws(std::move(chains));
  }

  double screen(const std::vector<int>& variants) {
    const PooledDraws draws = pooled(variants);
    double worst = 0;
    for (int k = 0; k < std::ssize(variants); ++k) {
      shortfalls_[variants[k]] = shortfallOf(draws.screen(draws.series(k)), settings_.targetEss);
      worst = std::max(worst, shortfalls_[variants[k]]);
    }
    return worst;
  }

  const NarrowGram& gram_;
  const SummarySettings& settings_;
  std::vector<DrawStore> stores_;
  std::vector<double> shortfalls_;
};

}  // namespace

std::unique_ptr<Record> keptDraws(const NarrowGram& gram, const ShardSetup& setup) {
  return std::make_unique<KeptDraws>(gram, setup);
}

}  // namespace farrier::genome
