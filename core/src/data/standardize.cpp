#include "data/standardize.hpp"

#include <algorithm>
#include <cmath>

#include "data/columns.hpp"
#include "jobs/watch.hpp"
#include "numerics/moments.hpp"
#include "numerics/slices.hpp"

namespace farrier {

Standardization standardize(Matrix& x, bool rescale, std::span<const double> weights) {
  const double count = weights.empty() ? x.rows : std::accumulate(weights.begin(), weights.end(), 0.0);
  Standardization result{std::vector<double>(x.columns), std::vector<double>(x.columns, 1.0)};
  for (int j = 0; j < x.columns; ++j) {
    checkpoint();
    const std::span<double> column = columnOf(x, j);
    const double center = result.center[j] = average(column, weights);
    if (isConstant(column)) {
      result.constant.push_back(j);
      std::ranges::fill(column, 0.0);
      continue;
    }
    double sumOfSquares = 0;
    for (int i = 0; i < x.rows; ++i)
      sumOfSquares += (weights.empty() ? 1 : weights[i]) * square(column[i] -= center);
    if (!rescale) continue;
    const double scale = result.scale[j] = std::sqrt(sumOfSquares / (count - 1));
    for (double& value : column) value /= scale;
  }
  return result;
}

void warnOfConstantColumns(const Standardization& standardization, std::span<const std::string> names,
                           std::vector<Warning>& warnings) {
  if (standardization.constant.empty()) return;
  const bool one = standardization.constant.size() == 1;
  warnings.push_back(
      {"constant-columns", listNames(standardization.constant, names) +
                               (one ? " has the same value in every row, so its coefficient is 0."
                                    : " have the same value in every row, so their coefficients are 0.")});
}

}  // namespace farrier
