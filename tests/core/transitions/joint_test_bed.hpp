#pragma once

#include <functional>
#include <optional>
#include <string>

#include "designs/gram.hpp"
#include "regression/sampler.hpp"
#include "regression/transition.hpp"
#include "transitions/scenario.hpp"

// Geweke's (2004) test. Parameters and data drawn from the model are a draw from the posterior given those
// data, so a transition that is right cannot change the expectation of any function of them.

namespace farrier {

struct Drift {
  std::string transition;
  /// The largest change in the mean of any statistic, in standard errors, and that statistic's name.
  double zScore = 0;
  std::string statistic;
  /// The share of replicates in which anything changed.
  double moved = 0;
  Tally tally;
  /// The largest error left in the fit, relative to the size of the data.
  double fitError = 0;
};

/// Of each transition that is listed for the scenario and whose name is `wanted`. The name "all" stands for
/// every one of them in turn, which also tests those that the test bed itself relies on.
template <Fit F>
std::vector<Drift> driftsUnder(const Scenario& scenario, const std::function<bool(std::string_view)>& wanted);

/// Of a transition that is not listed.
Drift driftUnder(const Scenario& scenario, Transition<DenseDesign>& transition);

/// From the cross products of a problem's rows.
GramDesign gramDesignOf(const State& state);

}  // namespace farrier
