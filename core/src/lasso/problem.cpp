#include "lasso/problem.hpp"

#include <cmath>
#include <utility>

#include "numerics/sparse.hpp"

namespace farrier::lasso {

Problem makeProblem(Matrix x, Outcome outcome, const LassoSettings& settings,
                    std::span<const int> unpenalized) {
  Standardization standardization = standardize(x, true, outcome.weights);
  // Descent always works on standardised columns, and the factors say which scale is penalised. As in
  // glmnet, that is the standard deviation with divisor n, and the factors of the raw columns sum to p.
  const double share = 1 - static_cast<double>(unpenalized.size()) / x.columns;
  std::vector<double> factor(x.columns + 1);
  for (int j = 0; share > 0 && j < x.columns; ++j) {
    factor[j] =
        (settings.standardize ? std::sqrt(1 - 1 / outcome.totalWeight()) : 1 / standardization.scale[j]) /
        share;
  }
  for (const int j : unpenalized) factor[j] = 0;
  const FamilyDefinition& family = definitionOf(outcome.family);
  if (family.traits.hasIntercept) {
    x.values.reserve(x.values.size() + x.rows);
    appendColumn(x, Values(std::vector<double>(x.rows, 1)));
  }
  double center = 0;
  if (family.traits.hasSigma) {
    center = family.nullFit(outcome).intercepts[0];
    for (int i = 0; i < x.rows; ++i) outcome.y[i] -= center + outcome.offsetAt(i);
    outcome.offset.clear();
  }
  return {std::move(x),      std::move(outcome), center, std::move(standardization),
          std::move(factor), settings.tolerance};
}

}  // namespace farrier::lasso
