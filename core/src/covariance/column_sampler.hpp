#pragma once

#include <span>

#include "covariance/gappy_rows.hpp"
#include "designs/gram.hpp"
#include "regression/schedule.hpp"

namespace farrier {

/// The horseshoe regression of one column on an intercept and the columns before it, with the same prior as
/// when nothing is missing, on data that change from one iteration to the next.
class ColumnSampler {
 public:
  ColumnSampler(int column, int rows, int warmup, Random random);
  ColumnSampler(const ColumnSampler&) = delete;

  void iterate(const RowSums& sums, int iteration);

  double cost() const { return schedule_.cost(); }
  double intercept() const { return state_.beta[0]; }
  std::span<const double> coefficients() const { return std::span(state_.beta).subspan(1); }
  double sigma() const { return state_.sigma; }

 private:
  RegressionProblem problem_;
  State state_;
  Schedule<GramDesign> schedule_;
};

}  // namespace farrier
