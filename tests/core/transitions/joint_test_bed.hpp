#pragma once

#include <functional>
#include <optional>
#include <string>

#include "designs/gram.hpp"
#include "regression/sampler.hpp"
#include "regression/transition.hpp"

// Geweke's (2004) test. Parameters and data drawn from the model are a draw from the posterior given those
// data, so a transition that is right cannot change the expectation of any function of them.

namespace farrier {

struct Scenario {
  Family family = Family::gaussian;
  Prior prior;
  bool slab = false;
  bool tauIsFixed = false;
  int rows = 6;
  /// A flat intercept, which no model can draw. It starts at 0, and no statistic depends on a shift of y.
  bool flatIntercept = false;
  bool clusters = false;
  /// An offset, trials or strata: whichever the family takes.
  bool extras = false;
  bool learntSlab = false;
  /// With `clusters`: two random slopes; and a second grouping that is nested in the first.
  bool slopes = false;
  bool nested = false;
  bool sparse = false;
  /// One column has the same value in all rows but one.
  bool rare = false;
  /// Five more columns, of which two share one local scale and three another.
  bool shared = false;
  int classes = 3;
  int replicates = 20000;

  std::string name() const;
};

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

/// An intercept, one more free column, and four penalised ones that are correlated and of unequal size.
RegressionProblem problemFor(const Scenario& scenario);

}  // namespace farrier
