#include "averaging/space.hpp"

#include <algorithm>
#include <utility>

#include "data/columns.hpp"
#include "jobs/watch.hpp"
#include "numerics/slices.hpp"
#include "numerics/special.hpp"
#include "numerics/vectors.hpp"
#include "support/checks.hpp"

namespace farrier::averaging {
namespace {

constexpr double mostCachedValues = 1.7e7;
/// With fewer degrees of freedom, sigma^2 and the coefficients have no finite variance.
constexpr int leastFreedom = 3;

}  // namespace

ModelSpace::ModelSpace(Matrix x, const ModelAverageOptions& options)
    : names(checkRegressionData(x, options.y, options.names)), data(std::move(x)) {
  const auto [a, b] = options.sizePrior;
  requireWithin("sizePrior.a", a, 1e-6, 1e9);
  requireWithin("sizePrior.b", b, 1e-6, 1e9);
  data.values.reserve(data.values.size() + data.rows);
  data.values.insert(data.values.end(), options.y.begin(), options.y.end());
  ++data.columns;
  standardization = standardize(data);
  cache_.resize(data.columns);

  std::vector<bool> isForced(columns());
  for (const int j : resolveColumns("unpenalized", options.unpenalized, names)) isForced[j] = true;
  for (int j = 0; j < columns(); ++j) {
    if (!std::ranges::binary_search(standardization.constant, j))
      (isForced[j] ? forced : candidates).push_back(j);
  }
  const int freedom = data.rows - 1 - static_cast<int>(forced.size());
  if (freedom < leastFreedom) {
    refuse("y", "at least " + show(data.rows + leastFreedom - freedom) + " values for model averaging",
           show(data.rows), "invalid-data");
  }
  prior = ZellnerSiow(data.rows, freedom);
  const int count = static_cast<int>(candidates.size());
  for (int size = 0; size <= std::min(count, freedom - 1); ++size) {
    logSizePrior.push_back(logBeta(a + size, b + count - size) - logBeta(a, b));
  }
}

const Eigen::VectorXd& ModelSpace::correlations(int column) const {
  if (cache_[column].size() > 0) return cache_[column];
  checkpoint();
  if ((cachedValues_ += data.columns) > mostCachedValues) {
    for (Eigen::VectorXd& entry : cache_) entry.resize(0);
    cachedValues_ = data.columns;
  }
  cache_[column].resize(data.columns);
  for (int j = 0; j < data.columns; ++j)
    cache_[column][j] = dot(columnOf(data, j), columnOf(data, column)) / (data.rows - 1);
  return cache_[column];
}

}  // namespace farrier::averaging
