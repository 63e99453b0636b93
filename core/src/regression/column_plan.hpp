#pragma once

#include "regression/prepare.hpp"

// Chooses the columns whose coefficients get the prior. They need not be the user's own.

namespace farrier {

struct PlannedColumn {
  /// The user's column whose place it takes, or -1.
  int owner = -1;
  /// It is this weighted sum of the context's columns or, if there are none, its owner.
  std::vector<int> parts;
  std::vector<double> weights;
};

struct ColumnPlan {
  std::vector<PlannedColumn> unshrunk;
  std::vector<PlannedColumn> shrunk;
};

/// Leaves out the constant columns.
ColumnPlan planColumns(std::span<const int> unpenalized, std::vector<PriorColumn> sums,
                       const RegressionContext& context);

/// Every row of it, centred. If `rootWeights` are given, each row is multiplied by its own.
std::vector<double> valuesOf(const PlannedColumn& column, const Matrix& x, Values uncentred,
                             Values rootWeights = {});

/// Where the outcome is no measurement, keeps a column that is nearly always one value from being scaled up
/// so far that no slab holds its effect.
void limitScaleOfRareColumns(RegressionContext& context);

}  // namespace farrier
