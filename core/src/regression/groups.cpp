#include "regression/groups.hpp"

#include "diagnostics/clarity.hpp"
#include "jobs/watch.hpp"
#include "numerics/ordering.hpp"
#include "numerics/scalar.hpp"
#include "numerics/slices.hpp"
#include "numerics/sparse.hpp"
#include "numerics/vectors.hpp"
#include "regression/linkage.hpp"

namespace farrier {
namespace {

/// Clustering takes time and memory in the square of this. The columns left out are those with least effect.
constexpr int mostClustered = 1000;

std::vector<std::vector<int>> findGroups(const RegressionContext& context, const Coefficients& coefficients) {
  std::vector<double> sizes(context.x.columns);
  for (int j = 0; j < context.x.columns; ++j)
    sizes[j] = context.columnSd(j) * std::hypot(coefficients.mean[j], coefficients.sd[j]);
  std::vector<int> candidates = largestFirst(
      sizes, isSparse(context.x) ? std::min(mostClustered, 5'000'000 / context.x.rows) : mostClustered);
  std::erase_if(candidates, [&](int j) { return context.problemColumns[j] < 0; });
  std::ranges::sort(candidates);
  Matrix centred = emptyMatrix(context.x.rows, false);
  centred.values.reserve(candidates.size() * context.x.rows);
  for (const int j : candidates) {
    checkpoint();
    appendColumn(centred, Values(context.column(j)));
  }
  auto groups = correlatedClusters(centred, *context.settings.groupCorrelation);
  for (std::vector<int>& group : groups) {
    for (int& member : group) member = candidates[member];
  }
  return groups;
}

GroupEffect effectOf(const RegressionPosterior& posterior, const std::vector<int>& columns) {
  const RegressionContext& context = posterior.context;
  GroupEffect group{.columns = columns};
  Series sum{.values = std::vector<float>(posterior.draws.count()), .scale = context.outcomeScale};
  for (const int j : columns) {
    const int sign = context.cross(j, columns[0]) < 0 ? -1 : 1;
    group.names.push_back(context.names[j]);
    group.signs.push_back(sign);
    const Series member = posterior.coefficient(j);
    const double weight = sign * context.columnSd(j) * member.scale / sum.scale;
    sum.offset += weight * member.offset;
    for (std::size_t i = 0; i < sum.values.size(); ++i)
      sum.values[i] += static_cast<float>(weight * member.values[i]);
  }
  const double firstSd = context.columnSd(columns[0]);
  group.standardized = sum.summary(context.settings.level);
  group.effect = inUnits(group.standardized, 0, firstSd > 0 ? 1 / firstSd : 1);
  group.lfsr = sum.falseSignRate();
  group.clarity = clarityOf(group.lfsr, posterior.draws.screen(sum).essTail, context.settings.level);
  return group;
}

}  // namespace

std::vector<GroupEffect> groupEffects(const RegressionPosterior& posterior,
                                      const Coefficients& coefficients) {
  const RegressionContext& context = posterior.context;
  if (posterior.predictors() > 1) return {};
  std::vector<GroupEffect> effects;
  std::vector<double> sizes;
  for (const std::vector<int>& columns :
       context.groups ? *context.groups : findGroups(context, coefficients)) {
    effects.push_back(effectOf(posterior, columns));
    sizes.push_back(context.groups ? 0 : std::abs(effects.back().standardized.mean));
  }
  std::vector<GroupEffect> ordered;
  for (const int k : largestFirst(sizes, static_cast<int>(sizes.size())))
    ordered.push_back(std::move(effects[k]));
  return ordered;
}

}  // namespace farrier
