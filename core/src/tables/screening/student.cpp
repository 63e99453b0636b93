#include "tables/screening/student.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "numerics/ordering.hpp"
#include "numerics/quantiles.hpp"
#include "numerics/scalar.hpp"
#include "numerics/special.hpp"

namespace farrier::screening {
namespace {

/// With more, t is z to within what rounded tables can tell.
constexpr double mostDf = 500;

double pValueOfT(double t, double df) { return betaCdf(df / 2, 0.5, df / (df + t * t)); }

/// Where a falling function passes `target`, by halving on a log scale.
double whereFalls(auto function, double target, double lower, double upper) {
  for (int step = 0; step < 45; ++step) {
    const double middle = std::sqrt(lower * upper);
    (function(middle) > target ? lower : upper) = middle;
  }
  return std::sqrt(lower * upper);
}

}  // namespace

double tOfPValue(double p, double df) {
  if (df > 1e6) return -normalQuantile(p / 2);
  return whereFalls([&](double t) { return pValueOfT(t, df); }, p, 1e-6, 1e12);
}

double tOverZ(double t, double df) {
  if (df > 1e6) return 1;
  // The ratio is level near 0, where both are lost to rounding.
  const double size = std::max(std::abs(t), 1e-2);
  const double p = pValueOfT(size, df);
  return size / (p > 1e-300 ? -normalQuantile(p / 2) : std::sqrt(df * std::log1p(size * size / df)));
}

std::optional<double> impliedDf(std::span<const double> t, std::span<const double> p) {
  constexpr int mostRowsTried = 40;
  std::vector<double> sizes(t.size());
  for (std::size_t i = 0; i < t.size(); ++i) {
    if (p[i] > 1e-200 && p[i] < 0.5 && std::isfinite(t[i])) sizes[i] = std::abs(t[i]);
  }
  std::vector<double> dfs;
  for (const int i : largestFirst(sizes, mostRowsTried)) {
    if (sizes[i] > 0)
      dfs.push_back(whereFalls([&](double df) { return pValueOfT(t[i], df); }, p[i], 0.5, 10 * mostDf));
  }
  if (dfs.empty()) return std::nullopt;
  std::ranges::sort(dfs);
  const double middle = quantileOfSorted(dfs, 0.5);
  if (middle > mostDf) return infinity;
  const double few = quantileOfSorted(dfs, 0.25);
  if (few < 0.9 || quantileOfSorted(dfs, 0.75) > 3 * few) return std::nullopt;
  return std::round(10 * (middle < 1.1 * few ? middle : few)) / 10;
}

}  // namespace farrier::screening
