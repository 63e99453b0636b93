#pragma once

#include "families/catalogue.hpp"
#include "farrier/model.hpp"

// How the lasso and the sampler alike lay out their estimates.

namespace farrier {

/// All but its draws. `baselines` has one for each linear predictor.
inline LinearPredictor linearPredictorOf(const Outcome& outcome, std::vector<double> center,
                                         std::vector<double> coefficients,
                                         const std::vector<double>& baselines,
                                         const std::vector<double>& own) {
  LinearPredictor linear{
      .family = outcome.family, .center = std::move(center), .coefficients = std::move(coefficients)};
  if (outcome.noiseDf > 0) linear.noiseDf = outcome.noiseDf;
  if (outcome.classes > 0) linear.classes = outcome.classes;
  if (baselines.size() == 1) linear.baseline = baselines[0];
  if (baselines.size() > 1) linear.baselines = baselines;
  if (!own.empty()) linear.parameters = own;
  if (!outcome.offset.empty()) linear.hasOffset = true;
  return linear;
}

/// Coefficients are listed for one linear predictor after another.
inline std::vector<std::string> namesOfEntries(const std::vector<std::string>& names, int predictors) {
  std::vector<std::string> repeated;
  for (int k = 0; k < predictors; ++k) repeated.insert(repeated.end(), names.begin(), names.end());
  return repeated;
}

inline std::optional<std::vector<int>> classesOfEntries(std::size_t columns, int predictors) {
  if (predictors == 1) return std::nullopt;
  std::vector<int> classes;
  for (int k = 0; k < predictors; ++k) classes.insert(classes.end(), columns, k);
  return classes;
}

/// Puts the reported values of a family's own parameters, or summaries of them, in their member of a fit.
void placeOwn(Family family, const auto& reported, auto& fit) {
  if (definitionOf(family).takes("dispersion")) {
    fit.dispersion = reported[0];
  } else {
    fit.cutpoints = reported;
  }
}

}  // namespace farrier
