#include "lasso/report.hpp"

#include <algorithm>

#include "support/checks.hpp"

namespace farrier::lasso {
namespace {

LassoPath tabulate(const FittedPath& fitted) {
  LassoPath path{.penalty = fitted.penalties};
  std::vector<bool> used(fitted.names.size());
  for (const Solution& solution : fitted.solutions) {
    for (const int j : solution.columns) used[j] = true;
  }
  std::vector<int> place(used.size());
  for (int j = 0; j < used.size(); ++j) {
    place[j] = static_cast<int>(path.columns.size());
    if (used[j]) path.columns.push_back(j);
  }
  const int length = static_cast<int>(fitted.solutions.size());
  path.coefficients = Matrix::zeros(length, static_cast<int>(path.columns.size()));
  for (int step = 0; step < length; ++step) {
    const Solution& solution = fitted.solutions[step];
    double intercept = solution.baseline;
    for (int k = 0; k < solution.columns.size(); ++k) {
      path.coefficients(step, place[solution.columns[k]]) = solution.coefficients[k];
      intercept -= solution.coefficients[k] * fitted.standardization.center[solution.columns[k]];
    }
    path.intercept.push_back(intercept);
    path.nonzero.push_back(static_cast<double>(solution.columns.size()));
    path.devianceExplained.push_back(solution.devianceExplained);
  }
  return path;
}

std::vector<Warning> doubts(const FittedPath& path, const LassoSettings& settings, int chosen) {
  std::vector<Warning> warnings;
  warnOfConstantColumns(path.standardization, path.names, warnings);
  const Solution& solution = path.solutions[chosen];
  if (!std::ranges::all_of(path.solutions, &Solution::converged)) {
    warnings.push_back(
        {"not-converged",
         phrase("The descent reached its limit at some of the penalties, so their coefficients are "
                "inexact. Raise `tolerance`, or keep to larger penalties.")});
  }
  if (settings.family == Family::logistic && solution.devianceExplained > 0.99) {
    warnings.push_back({"separation",
                        "The fit separates the two classes, so the data set no upper limit to its "
                        "coefficients. Trust their signs, but not their sizes."});
  } else if (solution.columns.size() + 1 >= path.rows) {
    warnings.push_back(
        {"interpolation",
         phrase("The fit has as many coefficients as there are rows, so it may be following the "
                "noise. Use a larger `penalty`.")});
  } else if (settings.rule && chosen > 0 && chosen + 1 == path.solutions.size() &&
             path.names.size() > path.rows) {
    warnings.push_back(
        {"end-of-path",
         phrase("Cross-validation chose the smallest penalty on the path, and a smaller one may "
                "predict better. Set `pathRatio` below {}.",
                settings.pathRatio)});
  }
  return warnings;
}

}  // namespace

LassoFit report(const FittedPath& path, const LassoSettings& settings,
                const std::optional<LassoValidation>& validation) {
  LassoFit fit{.path = tabulate(path), .validation = validation, .settings = settings};
  if (validation) {
    fit.penalty = settings.rule == PenaltyRule::minimum ? validation->minimum : validation->oneStandardError;
  } else {
    fit.penalty = *settings.penalty;
  }
  const int chosen =
      static_cast<int>(std::ranges::find(path.penalties, fit.penalty) - path.penalties.begin());
  const Solution& solution = path.solutions[chosen];
  std::vector<double> estimate(path.names.size());
  for (int k = 0; k < solution.columns.size(); ++k) estimate[solution.columns[k]] = solution.coefficients[k];
  fit.coefficients = {path.names, estimate};
  fit.intercept = fit.path.intercept[chosen];
  fit.model = {.kind = "lasso",
               .names = path.names,
               .linear = LinearPredictor{.family = settings.family,
                                         .center = path.standardization.center,
                                         .baseline = solution.baseline,
                                         .coefficients = estimate},
               .ranges = path.ranges};
  fit.warnings = doubts(path, settings, chosen);
  return fit;
}

}  // namespace farrier::lasso
