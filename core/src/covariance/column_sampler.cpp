#include "covariance/column_sampler.hpp"

#include <utility>

#include "covariance/work.hpp"
#include "regression/settings.hpp"

namespace farrier {
namespace {

RegressionProblem columnProblem(int column, int rows, int warmup) {
  // Only the shape of x is read, since the design is given as cross products.
  RegressionProblem problem{.x = {.rows = column + 1, .columns = column + 1},
                            .observations = static_cast<double>(rows),
                            .freePrecision = {0},
                            .tauIsFixed = column == 0,
                            .sigmaPrior = noiseFloor,
                            .warmup = warmup};
  if (column > 0) {
    const double signals = expectedSignalsOf({}, column);
    problem.tauScale = signals / (column - signals) / std::sqrt(rows);
  }
  return problem;
}

}  // namespace

ColumnSampler::ColumnSampler(int column, int rows, int warmup, Random random)
    : problem_(columnProblem(column, rows, warmup)), state_(problem_, random), schedule_(state_) {}

void ColumnSampler::iterate(const RowSums& sums, int iteration) {
  const int column = problem_.penalizedColumns();
  Matrix gram = Matrix::zeros(column + 1, column + 1);
  std::vector<double> xty{sums.total[column]};
  gram(0, 0) = sums.count;
  for (int b = 0; b < column; ++b) {
    xty.push_back(sums.products(b, column));
    gram(0, b + 1) = gram(b + 1, 0) = sums.total[b];
    for (int a = 0; a <= b; ++a) gram(a + 1, b + 1) = gram(b + 1, a + 1) = sums.products(a, b);
  }
  GramDesign design(std::move(gram), std::move(xty), sums.products(column, column));
  design.refresh(state_.beta);
  schedule_.iterate(state_, design, iteration);
}

}  // namespace farrier
