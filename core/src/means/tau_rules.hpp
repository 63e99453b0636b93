#pragma once

#include "farrier/means.hpp"
#include "means/axes.hpp"

namespace farrier::means {

/// What a rule makes of tau: a prior to integrate over, or a value.
struct TauChoice {
  Axis axis;
  std::optional<double> value;
  /// Present when the value was estimated from the data.
  std::optional<TauBounds> bounds;
};

/// Fills in the defaults of the rule's own options. Throws if the rule lacks what it needs, or if an option
/// was given that it would ignore.
void resolveTauRule(MeansSettings& settings, const Observations& data);

TauChoice chooseTau(MarginalModel& model, const MeansSettings& settings);

}  // namespace farrier::means
