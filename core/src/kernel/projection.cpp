#include "kernel/projection.hpp"

#include "data/standardize.hpp"
#include "jobs/watch.hpp"
#include "numerics/slices.hpp"
#include "numerics/vectors.hpp"

namespace farrier {

Projection project(Matrix columns, std::span<const double> y) {
  Matrix outcome{columns.rows, 1, {y.begin(), y.end()}};
  const Standardization ofOutcome = standardize(outcome);
  Projection data{.gram = Matrix::zeros(columns.columns, columns.columns),
                  .degrees = columns.rows - 1.0,
                  .columnMeans = standardize(columns, false).center,
                  .yMean = ofOutcome.center[0],
                  .yScale = ofOutcome.scale[0]};
  for (int j = 0; j < columns.columns; ++j) {
    checkpoint();
    const std::span<const double> column = columnOf(columns, j);
    data.products.push_back(dot(column, outcome.values));
    for (int k = 0; k <= j; ++k) data.gram(k, j) = data.gram(j, k) = dot(column, columnOf(columns, k));
  }
  return data;
}

}  // namespace farrier
