#pragma once

#include <string>

#include "regression/problem.hpp"

// The small problems on which transitions are tested.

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

/// An intercept, one more free column, and four penalised ones that are correlated and of unequal size.
RegressionProblem problemFor(const Scenario& scenario);

}  // namespace farrier
