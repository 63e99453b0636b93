#include "diagnostics/pooled_draws.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>

#include "numerics/moments.hpp"
#include "numerics/scalar.hpp"
#include "numerics/shuffle.hpp"

namespace farrier {
namespace {

constexpr int traceLength = 250;
constexpr int rankBins = 20;

template <class Test>
double shareOf(const Series& series, Test test) {
  const auto count = std::ranges::count_if(series.values, [&](float v) { return test(series.inUnits(v)); });
  return static_cast<double>(count) / static_cast<double>(series.values.size());
}

/// Ties are broken at random, or their order would read as a trend.
std::vector<float> ranksWithinChains(std::span<const float> values, int length) {
  Random random(0);
  std::vector<float> ranks(values.size());
  for (std::size_t start = 0; start < values.size(); start += length) {
    SortedDraws sorted(values.subspan(start, length));
    for (int rank = 1, firstTied = 0; rank < length; ++rank) {
      if (sorted.values[rank] != sorted.values[firstTied]) firstTied = rank;
      std::swap(sorted.places[rank], sorted.places[firstTied + random.index(rank - firstTied + 1)]);
    }
    for (int rank = 0; rank < length; ++rank) ranks[start + sorted.places[rank]] = static_cast<float>(rank);
  }
  return ranks;
}

}  // namespace

std::vector<double> Series::all() const { return spaced(static_cast<int>(values.size())); }

std::vector<double> Series::spaced(int count) const {
  std::vector<double> draws(std::min<std::size_t>(count, values.size()));
  for (std::uint64_t i = 0; i < draws.size(); ++i)
    draws[i] = inUnits(values[i * values.size() / draws.size()]);
  return draws;
}

Summary Series::summary(double level) const {
  return farrier::inUnits(SortedDraws(values).summary(level), offset, scale);
}

double Series::shareBelow(double bound) const {
  return shareOf(*this, [=](double draw) { return draw < bound; });
}

double Series::falseSignRate() const {
  return 1 - std::max(shareBelow(0), shareOf(*this, [](double draw) { return draw > 0; }));
}

double Series::shareNonzero() const {
  return shareOf(*this, [](double draw) { return draw != 0; });
}

PooledDraws::PooledDraws(std::vector<ChainDraws> chains, bool differ)
    : chains_(std::move(chains)), differ_(differ), diagnostician_(this->chains(), chains_[0].count) {}

Series PooledDraws::series(int parameter, double scale) const {
  Series series{
      .values = std::vector<float>(count()), .offset = chains_[0].offsets[parameter], .scale = scale};
  float* to = series.values.data();
  for (const ChainDraws& chain : chains_) {
    const auto shift = static_cast<float>(chain.offsets[parameter] - series.offset);
    const float* from = &chain.values[static_cast<std::size_t>(parameter) * chain.count];
    to = std::transform(from, from + chain.count, to, [=](float value) { return value + shift; });
  }
  return series;
}

double PooledDraws::roughVariance(int parameter) const {
  const std::vector<double> draws = series(parameter).spaced(200);
  double squares = 0;
  for (std::size_t i = 0; i < draws.size(); ++i)
    squares += square(draws[i] - draws[(i + draws.size() / 2) % draws.size()]);
  return squares / (2 * static_cast<double>(draws.size()));
}

SampledSummary PooledDraws::screen(const Series& series) const {
  const auto [least, most] = std::ranges::minmax(series.values);
  if (!differ_ || least == most) return diagnostician_.screen(series.values);
  SampledSummary summary = diagnostician_.screen(ranksWithinChains(series.values, chains_[0].count));
  // With the chains made alike, only their halves can differ, which leaves half of the usual variance.
  summary.rhat = std::sqrt(std::max(2 * square(summary.rhat) - 1, 0.0));
  return summary;
}

double PooledDraws::varianceBetweenChains(const std::vector<float>& values) const {
  const int length = chains_[0].count;
  std::vector<double> means(chains());
  for (int i = 0; i < count(); ++i) means[i / length] += static_cast<double>(values[i]) / length;
  return sampleVariance(means) / chains();
}

SampledSummary PooledDraws::summarize(const Series& series, double level) const {
  if (!differ_) return inUnits(diagnostician_.summarize(series.values, level), series.offset, series.scale);
  const auto [mean, sd, median, lower, upper] = SortedDraws(series.values).summary(level);
  const SampledSummary within = screen(series);
  const double mcse = std::sqrt(std::max(square(sd) / within.essBulk, varianceBetweenChains(series.values)));
  return inUnits(
      SampledSummary{mean, sd, median, lower, upper, mcse, within.rhat, within.essBulk, within.essTail},
      series.offset, series.scale);
}

// A small share p of n independent draws has the variance p / n.
double PooledDraws::signEss(const Series& series, double essTail) const {
  if (!differ_) return essTail;
  std::vector<float> isPositive = series.values;
  for (float& value : isPositive) value = series.inUnits(value) > 0;
  const double variance = varianceBetweenChains(isPositive);
  return variance > 0 ? std::min(essTail, series.falseSignRate() / variance) : essTail;
}

Trace PooledDraws::trace(std::string name, const Series& series) const {
  const ChainDraws& shape = chains_[0];
  const int stride = (shape.count + traceLength - 1) / traceLength;
  Trace trace{.name = std::move(name),
              .values = Matrix::zeros(shape.count / stride, chains()),
              .ranks = diagnostician_.rankCounts(series.values, rankBins)};
  for (int row = 0; row < trace.values.rows; ++row) {
    trace.iterations.push_back((row * stride + 1) * shape.thinning);
    for (int chain = 0; chain < chains(); ++chain)
      trace.values(row, chain) = series.inUnits(series.values[chain * shape.count + row * stride]);
  }
  return trace;
}

}  // namespace farrier
