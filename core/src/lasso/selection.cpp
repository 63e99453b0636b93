#include "lasso/selection.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "numerics/slices.hpp"

namespace farrier::lasso {

LassoValidation selectPenalties(std::span<const double> penalties, const Matrix& foldErrors,
                                std::span<const double> foldShares) {
  LassoValidation result;
  for (int k = 0; k < foldErrors.columns; ++k) {
    const std::span<const double> errors = columnOf(foldErrors, k);
    const double mean = std::inner_product(errors.begin(), errors.end(), foldShares.begin(), 0.0);
    double spread = 0;
    for (int fold = 0; fold < foldErrors.rows; ++fold) {
      spread = std::hypot(spread, std::sqrt(foldShares[fold]) * (errors[fold] - mean));
    }
    result.error.push_back(mean);
    result.se.push_back(spread / std::sqrt(foldErrors.rows - 1));
  }
  const auto best = std::ranges::min_element(result.error) - result.error.begin();
  int sparsest = 0;
  while (result.error[sparsest] > result.error[best] + result.se[best]) ++sparsest;
  result.minimum = penalties[best];
  result.oneStandardError = penalties[sparsest];
  return result;
}

}  // namespace farrier::lasso
