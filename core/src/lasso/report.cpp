#include "lasso/report.hpp"

#include <algorithm>

#include "model/estimates.hpp"
#include "model/hazards.hpp"
#include "numerics/moments.hpp"
#include "support/checks.hpp"

namespace farrier::lasso {
namespace {

/// What the columns' means add to each linear predictor.
std::vector<double> shiftsOf(const Solution& solution, const Standardization& standardization) {
  std::vector<double> shifts(solution.baselines.size());
  for (int k = 0; k < solution.entries.size(); ++k) {
    const auto [predictor, column] =
        std::div(solution.entries[k], static_cast<int>(standardization.center.size()));
    shifts[predictor] += solution.coefficients[k] * standardization.center[column];
  }
  return shifts;
}

LassoPath tabulate(const FittedPath& fitted) {
  const FamilyTraits& traits = definitionOf(fitted.outcome.family).traits;
  LassoPath path{.penalty = fitted.penalties};
  std::vector<bool> used(fitted.names.size() * fitted.solutions[0].baselines.size());
  for (const Solution& solution : fitted.solutions) {
    for (const int j : solution.entries) used[j] = true;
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

    for (int k = 0; k < solution.entries.size(); ++k) {
      path.coefficients(step, place[solution.entries[k]]) = solution.coefficients[k];
    }
    const bool hasOne = traits.hasIntercept && !traits.predictorPerClass;
    path.intercept.push_back(hasOne ? solution.baselines[0] - shiftsOf(solution, fitted.standardization)[0]
                                    : 0);
    path.nonzero.push_back(static_cast<double>(solution.entries.size()));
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
  if (definitionOf(settings.family).traits.separable && solution.devianceExplained > 0.99) {
    warnings.push_back({"separation",
                        "The fit separates the classes, so the data set no upper limit to its "
                        "coefficients. Trust their signs, but not their sizes."});
  } else if (solution.entries.size() + 1 >= path.outcome.rows() * solution.baselines.size()) {
    warnings.push_back(
        {"interpolation",
         phrase("The fit has as many coefficients as there are rows, so it may be following the "
                "noise. Use a larger `penalty`.")});
  } else if (settings.rule && chosen > 0 && chosen + 1 == path.solutions.size() &&
             path.names.size() > path.outcome.rows()) {
    warnings.push_back(
        {"end-of-path",
         phrase("Cross-validation chose the smallest penalty on the path, and a smaller one may "
                "predict better. Set `pathRatio` below {}.",
                settings.pathRatio)});
  }
  return warnings;
}

/// Fills in the estimates and the model.
void describeSolution(const FittedPath& path, const Solution& solution, LassoFit& fit) {
  const Outcome& outcome = path.outcome;
  const FamilyDefinition& family = definitionOf(outcome.family);
  const int predictors = family.predictors(outcome.classes);
  std::vector<double> estimate(path.names.size() * predictors);
  for (int k = 0; k < solution.entries.size(); ++k) estimate[solution.entries[k]] = solution.coefficients[k];
  fit.coefficients = {namesOfEntries(path.names, predictors), estimate,
                      classesOfEntries(path.names.size(), predictors)};
  fit.model = {.kind = "lasso",
               .names = path.names,
               .linear = linearPredictorOf(outcome, path.standardization.center, estimate, solution.baselines,
                                           solution.own),
               .ranges = path.ranges};
  if (family.takes("times"))
    fit.model.hazards =
        baselineHazards(outcome, linearPredictor(solution, path.x, path.standardization, outcome), 0, {});

  const std::vector<double> shifts = shiftsOf(solution, path.standardization);
  if (!solution.own.empty()) placeOwn(outcome.family, family.reported(solution.own, shifts[0]), fit);
  if (predictors == 1) return;
  std::vector<double>& intercepts = fit.intercepts.emplace(solution.baselines);
  addScaled(shifts, -1, intercepts);
  const double common = average(intercepts);
  for (double& intercept : intercepts) intercept -= common;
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
  describeSolution(path, solution, fit);
  fit.intercept = fit.path.intercept[chosen];
  fit.warnings = doubts(path, settings, chosen);
  return fit;
}

}  // namespace farrier::lasso
