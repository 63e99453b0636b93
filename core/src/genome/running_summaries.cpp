#include <algorithm>
#include <functional>

#include "genome/record.hpp"
#include "numerics/scalar.hpp"
#include "numerics/vectors.hpp"
#include "regression/findings/set_finder.hpp"

namespace farrier::genome {
namespace {

/// Means use every draw. Intervals and credible sets use the first so many, which bounds their memory.
constexpr int mostRanked = 1024;

/// The largest few values that each variant has had, each variant's in a heap with its least on top.
class LargestDraws {
 public:
  LargestDraws(int variants, int count)
      : count_(count),
        values_(static_cast<std::size_t>(variants) * count, -std::numeric_limits<float>::infinity()),
        least_(variants, values_[0]) {}

  void add(int j, float value) {
    if (value <= least_[j]) return;
    const std::span heap(&values_[static_cast<std::size_t>(j) * count_], count_);
    std::ranges::pop_heap(heap, std::greater());
    heap.back() = value;
    std::ranges::push_heap(heap, std::greater());
    least_[j] = heap.front();
  }

  /// The value at this place from the top, counting from 0 and interpolating.
  double at(int j, double place) const {
    const float* heap = &values_[static_cast<std::size_t>(j) * count_];
    std::vector<float> sorted(heap, heap + count_);
    std::ranges::sort(sorted, std::greater());
    const int above = static_cast<int>(place);
    return std::lerp(double{sorted[above]}, double{sorted[above + 1]}, place - above);
  }

 private:
  int count_;
  std::vector<float> values_;
  /// Apart from the heaps, since most draws go no further.
  std::vector<float> least_;
};

class RunningSummaries final : public Record {
 public:
  RunningSummaries(const NarrowGram& gram, const ShardSetup& setup)
      : gram_(gram),
        level_(setup.settings.level),
        sums_(setup.settings.chains, std::vector<double>(gram.size())),
        squares_(gram.size()),
        positives_(gram.size()),
        highest_(gram.size(), 2 + static_cast<int>(mostRanked * (1 - level_) / 2)),
        lowest_(highest_) {
    for (int j = 0; j < gram.size(); ++j)
      cuts_.push_back(static_cast<float>(leastSignal / std::sqrt(gram(j, j))));
  }

  void add(int chain, int /*iteration*/, std::span<const double> b, double sigma) override {
    addScaled(b, 1, sums_[chain]);
    addScaled(b, 1, b, squares_);
    for (int j = 0; j < gram_.size(); ++j) positives_[j] += b[j] > 0 ? 1 : 0;
    if (draws_ < mostRanked) rank(b, sigma);
    ++draws_;
  }

  /// The chains are independent, so their scores differ by Monte Carlo error alone.
  Precision check() override {
    const std::vector<double> overall = means();
    const auto chains = static_cast<double>(sums_.size());
    Precision precision{.scoreVariance = gram_.quadratic(overall)};
    for (const std::vector<double>& sums : sums_) {
      std::vector<double> gap = overall;
      addScaled(sums, -chains / draws_, gap);
      precision.scoreError += gram_.quadratic(gap) / (chains * (chains - 1));
    }
    return precision;
  }

  BlockSummary summarize() const override {
    const int ranked = std::min(draws_, mostRanked);
    const double place = (ranked - 1) * (1 - level_) / 2;
    const std::vector<double> overall = means();
    Matrix effects = Matrix::zeros(gram_.size(), median);
    std::vector<DrawSet> signals;
    for (int j = 0; j < gram_.size(); ++j) {
      addDraws(signals.emplace_back(signalsOf(j, true)), signalsOf(j, false));
      effects(j, mean) = overall[j];
      effects(j, sd) = std::sqrt(std::max(0.0, squares_[j] - draws_ * square(overall[j])) / (draws_ - 1));
      effects(j, lower) = -lowest_.at(j, place);
      effects(j, upper) = highest_.at(j, place);
      effects(j, lfsr) = static_cast<double>(std::min(positives_[j], draws_ - positives_[j])) / draws_;
      effects(j, probability) = static_cast<double>(countOf(signals[j])) / ranked;
    }
    // With no draws to add up, some member must nearly always be a signal in the same direction.
    const auto movesOneWay = [&](const std::vector<int>& members) {
      return std::ranges::any_of(std::array{true, false}, [&](bool upward) {
        DrawSet any = noDraws(ranked);
        for (const int j : members) addDraws(any, signalsOf(j, upward == (gram_(j, members[0]) > 0)));
        return countOf(any) >= (2 * level_ - 1) * ranked;
      });
    };
    const SetEvidence evidence{ranked, std::move(signals), [&](int j, int k) { return gram_.cosine(k, j); },
                               movesOneWay};
    return {std::move(effects), findCredibleSets(evidence, level_)};
  }

 private:
  void rank(std::span<const double> b, double sigma) {
    if (draws_ % 64 == 0) words_.emplace_back(2 * b.size());
    for (int j = 0; j < gram_.size(); ++j) {
      highest_.add(j, static_cast<float>(b[j]));
      lowest_.add(j, static_cast<float>(-b[j]));
      if (std::abs(b[j]) > cuts_[j] * sigma)
        words_.back()[2 * j + (b[j] > 0 ? 1 : 0)] |= 1ULL << (draws_ % 64);
    }
  }

  DrawSet signalsOf(int j, bool positive) const {
    DrawSet set;
    for (const auto& words : words_) set.push_back(words[2 * j + (positive ? 1 : 0)]);
    return set;
  }

  std::vector<double> means() const {
    std::vector<double> overall(gram_.size());
    for (const std::vector<double>& sums : sums_) addScaled(sums, 1.0 / draws_, overall);
    return overall;
  }

  const NarrowGram& gram_;
  double level_;
  int draws_ = 0;
  /// For each chain.
  std::vector<std::vector<double>> sums_;
  std::vector<double> squares_;
  std::vector<int> positives_;
  LargestDraws highest_;
  /// Of the negated draws.
  LargestDraws lowest_;
  std::vector<float> cuts_;
  /// For each 64 draws and each variant: those in which it is a negative signal, and then a positive one.
  std::vector<std::vector<std::uint64_t>> words_;
};

}  // namespace

std::unique_ptr<Record> runningSummaries(const NarrowGram& gram, const ShardSetup& setup) {
  return std::make_unique<RunningSummaries>(gram, setup);
}

}  // namespace farrier::genome
