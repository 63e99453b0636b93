#pragma once

#include <string>
#include <vector>

#include "data/standardize.hpp"
#include "regression/draw_layout.hpp"
#include "regression/problem.hpp"

namespace farrier {

struct Rows {
  Matrix x;
  Outcome outcome;
};

/// The cells of x that were imputed, scaled as x is.
struct ImputedCells {
  std::vector<int> columns;
  /// Among the rows that are fitted, or -1 for one of weight 0; and among all that were given.
  std::vector<int> rows;
  std::vector<int> givenRows;
  /// A column for each table, and then one of the values that are expected without the outcome.
  Matrix values;

  int tables() const { return std::max(values.columns - 1, 0); }
};

/// What it takes to turn draws back into answers about the user's data.
struct RegressionContext {
  RegressionSettings settings;
  std::vector<std::string> names;
  /// Centred and scaled as `columns` says.
  Matrix x;
  Standardization columns;
  ColumnRanges ranges;
  /// As given. The chains see a measured y as (y - offset - outcomeCenter) / outcomeScale.
  Outcome outcome;
  double outcomeCenter = 0;
  double outcomeScale = 1;
  /// For each column of x, its column in the problem, or -1 if it was left out and its coefficient is 0.
  std::vector<int> problemColumns;
  DrawLayout layout;
  std::optional<std::vector<std::vector<int>>> groups;
  std::vector<Warning> warnings;
  /// What each of the problem's variants stands for. Their effects are left empty.
  std::vector<PriorAlternative> alternatives;
  /// If rows of weight 0 were dropped and leave-one-out must predict them: every row, scaled like `x`.
  std::optional<Rows> allRows;
  std::vector<std::vector<int>> categories;
  /// For each column of x, which list of `sharedScales` it is in, or -1.
  std::vector<int> sharedScaleOf;
  /// How many local scales the penalised columns of x have between them.
  int localScales = 0;
  /// How many of the problem's free columns stand for unpenalised ones.
  int unshrunkColumns = 0;
  ImputedCells imputed;
  std::vector<OtherCause> causes;
  double totalWeight = 0;

  /// Every row of it, centred.
  std::vector<double> column(int j) const { return centredColumn(x, columns.uncentred, j); }
  /// Of two centred columns, with the rows' weights.
  double cross(int j, int k) const;
  /// Of a centred column.
  double sdOf(Values column) const;
  /// In the data's units; 0 for a constant column.
  double columnSd(int j) const;
};

struct PreparedRegression {
  RegressionProblem problem;
  RegressionContext context;
};

/// Makes every check, so that nothing is refused once sampling has begun.
/// If `newRows` has any, they stand for the rows that the fit is made to predict.
PreparedRegression prepareRegression(RegressionOptions options, const Matrix& newRows = {});

}  // namespace farrier
