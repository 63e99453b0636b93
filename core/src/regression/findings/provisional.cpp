#include "regression/findings/provisional.hpp"

#include "numerics/ordering.hpp"
#include "numerics/special.hpp"

namespace farrier {

ProvisionalEffects provisionalEffects(const RegressionContext& context, std::span<const ChainDraws> chains) {
  constexpr int mostShown = 15;
  const int predictors = definitionOf(context.outcome.family).predictors(context.outcome.classes);
  const auto count = static_cast<double>(chains.size());
  // For each column, its largest effect on any class.
  std::vector<double> means(context.x.columns), sds(context.x.columns), sizes(context.x.columns);
  for (int j = 0; j < context.x.columns; ++j) {
    for (int k = 0; k < predictors && context.problemColumns[j] >= 0; ++k) {
      const int place = context.layout.coefficients[context.problemColumns[j] * predictors + k];
      double mean = 0;
      double variance = 0;
      for (const ChainDraws& chain : chains) mean += chain.means[place] / count;
      for (const ChainDraws& chain : chains)
        variance += (chain.variances[place] + square(chain.means[place] - mean)) / count;
      if (std::abs(mean) <= sizes[j]) continue;
      sizes[j] = std::abs(means[j] = mean);
      sds[j] = std::sqrt(std::max(variance, 0.0));
    }
  }
  const double reach = normalQuantile((1 + context.settings.level) / 2);
  ProvisionalEffects effects;
  for (const int j : largestFirst(sizes, mostShown)) {
    const double unit = context.outcomeScale / context.columns.scale[j] * context.columnSd(j);
    effects.name.push_back(context.names[j]);
    effects.mean.push_back(unit * means[j]);
    effects.lower.push_back(unit * (means[j] - reach * sds[j]));
    effects.upper.push_back(unit * (means[j] + reach * sds[j]));
  }
  return effects;
}

}  // namespace farrier
