#pragma once

#include <cmath>
#include <optional>
#include <string>
#include <vector>

#include "diagnostics/diagnostician.hpp"
#include "diagnostics/draw_store.hpp"

namespace farrier {

/// One parameter's draws, chain after chain. Draw i is (offset + values[i]) * scale, and scale is positive.
struct Series {
  std::vector<float> values;
  double offset = 0;
  double scale = 1;

  double inUnits(double value) const { return (offset + value) * scale; }
  std::vector<double> all() const;
  /// At most `count` draws, evenly spaced.
  std::vector<double> spaced(int count) const;
  Summary summary(double level) const;
  double shareBelow(double bound) const;
  /// min(P(<= 0), P(>= 0)).
  double falseSignRate() const;
  double shareNonzero() const;
};

/// The draws of the same parameters from every chain.
class PooledDraws {
 public:
  /// If the chains `differ`, as those of imputed tables do, each is diagnosed against itself alone.
  explicit PooledDraws(std::vector<ChainDraws> chains, bool differ = false);

  int chains() const { return static_cast<int>(chains_.size()); }
  int count() const { return chains() * chains_[0].count; }
  /// The iterations of each chain that came before the first draw, and that the draws span.
  int skipped() const { return chains_[0].firstIteration - chains_[0].thinning; }
  int iterations() const { return chains_[0].count * chains_[0].thinning; }

  Series series(int parameter, double scale = 1) const;
  /// Cheaper than a summary, and enough to put parameters in order.
  double roughVariance(int parameter) const;

  SampledSummary screen(const Series& series) const;
  SampledSummary summarize(const Series& series, double level) const;
  /// How many independent draws would give the false sign rate as precisely.
  double signEss(const Series& series, double essTail) const;
  Trace trace(std::string name, const Series& series) const;

 private:
  /// The squared standard error of the mean of `values`, from how the chains' own means vary.
  double varianceBetweenChains(const std::vector<float>& values) const;

  std::vector<ChainDraws> chains_;
  bool differ_;
  Diagnostician diagnostician_;
};

/// The same summary in other units: each value becomes (offset + value) * scale, where scale is positive.
template <class AnySummary>
AnySummary inUnits(AnySummary summary, double offset, double scale) {
  for (double* value : {&summary.mean, &summary.median, &summary.lower, &summary.upper})
    *value = (offset + *value) * scale;
  summary.sd *= scale;
  if constexpr (requires { summary.mcse; }) summary.mcse *= scale;
  return summary;
}

/// From the summary of its logarithm. One that was `fixed` is given exactly.
inline SampledScale scaleOf(const SampledSummary& log, std::optional<double> fixed = {}) {
  const auto scale = [&](double logValue) { return fixed.value_or(std::exp(logValue)); };
  return {scale(log.median), scale(log.lower), scale(log.upper), log.mean,   log.sd,
          log.mcse,          log.rhat,         log.essBulk,      log.essTail};
}

}  // namespace farrier
