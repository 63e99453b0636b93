#pragma once

#include <optional>
#include <string>
#include <vector>

#include "farrier/lasso.hpp"
#include "lasso/solver.hpp"

namespace farrier::lasso {

/// The path on all the rows.
struct FittedPath {
  /// As given. It is kept only if folds or a baseline hazard will need it.
  Matrix x;
  Outcome outcome;
  std::vector<std::string> names;
  Standardization standardization;
  ColumnRanges ranges;
  std::vector<double> penalties;
  std::vector<Solution> solutions;
};

/// The fit at the penalty that the settings give, or that their rule takes from `validation`.
LassoFit report(const FittedPath& path, const LassoSettings& settings,
                const std::optional<LassoValidation>& validation);

}  // namespace farrier::lasso
