#pragma once

#include <functional>

#include "farrier/analyse_regression.hpp"
#include "terms/coding.hpp"

namespace farrier::findings {

/// A clear or borderline effect: a coefficient, a label against the rest of its category, or a curve.
struct Effect {
  /// Places among the predictors. A product has two.
  std::vector<int> of;
  Clarity clarity = Clarity::clear;
  /// In posterior standard deviations.
  double sureness = 0;
  /// Makes its sentence. There may be thousands of effects, and only the first few get one.
  std::function<std::string()> sentence;
};

/// With the surest first. The analysis must have its tables `levels` and `curves`, and outlive the list.
std::vector<Effect> effectsOf(const RegressionAnalysis& analysis, const terms::Coding& coding);

}  // namespace farrier::findings
