#include "regression/confounding.hpp"

#include "jobs/watch.hpp"
#include "numerics/column_space.hpp"
#include "numerics/slices.hpp"
#include "numerics/sparse.hpp"
#include "numerics/vectors.hpp"
#include "regression/sampler.hpp"
#include "regression/settings.hpp"

namespace farrier {
namespace {

// Only a direction is wanted, so one short chain is enough.
constexpr int predictionWarmup = 100;
constexpr int predictionDraws = 300;

/// An intercept, the shrunk columns and the unshrunk, with an sd of 1 and in as few rows as will do.
Matrix scaledColumns(const ColumnPlan& plan, const RegressionContext& context, std::vector<double>& sds) {
  std::vector<double> roots(context.x.rows);
  for (int i = 0; i < context.x.rows; ++i) roots[i] = std::sqrt(context.outcome.weight(i));
  Matrix all = emptyMatrix(context.x.rows, isSparse(context.x));
  appendColumn(all, Values(roots));
  for (const auto* columns : {&plan.shrunk, &plan.unshrunk}) {
    for (const PlannedColumn& column : *columns) {
      if (columns == &plan.shrunk && column.parts.empty()) {
        sds.push_back(context.columnSd(column.owner) / context.columns.scale[column.owner]);
        appendColumn(all, {context.x, column.owner});
      } else {
        const std::vector<double> values = valuesOf(column, context.x, context.columns.uncentred);
        sds.push_back(context.sdOf(values));
        appendColumn(all, Values(values));
      }
      const StoredColumn added(all, all.columns - 1);
      const std::span<double> values = columnOf(all, all.columns - 1);
      for (std::size_t k = 0; k < values.size(); ++k)
        values[k] = roots[added.row(k)] * values[k] / sds.back();
    }
  }
  if (all.rows > all.columns && !isSparse(all)) dropRedundantRows(all, roots);
  return all;
}

std::vector<double> meanCoefficients(const RegressionProblem& problem, Random random) {
  State state(problem, random);
  const std::unique_ptr<Sampler> sampler = samplerFor(state);
  std::vector<double> mean(state.columns);
  for (int iteration = 1; iteration <= predictionWarmup + predictionDraws; ++iteration) {
    checkpoint();
    sampler->iterate(state, iteration);
    if (iteration > predictionWarmup) addScaled(state.beta, 1.0 / predictionDraws, mean);
  }
  return mean;
}

}  // namespace

std::vector<PlannedColumn> protectiveColumns(const ColumnPlan& plan, const RegressionContext& context) {
  const int shrunk = static_cast<int>(plan.shrunk.size());
  if (shrunk == 0 || plan.unshrunk.empty()) return {};
  std::vector<double> sds;
  const Matrix all = scaledColumns(plan, context, sds);
  const double rows = context.outcome.totalWeight();
  const double signals = expectedSignalsOf({}, shrunk);
  // The prior on sigma keeps the fit proper if the shrunk columns give an unshrunk one exactly.
  RegressionProblem problem{.x = selectColumns(all, indicesUpTo(1 + shrunk)),
                            .observations = rows,
                            .freePrecision = {0},
                            .tauScale = signals / (shrunk - signals) / std::sqrt(rows),
                            .sigmaPrior = {.shape = 0.5, .scale = 0.05},
                            .warmup = predictionWarmup};
  std::vector<PlannedColumn> protective;
  for (int target = 1 + shrunk; target < all.columns; ++target) {
    problem.outcome.y = copyOf(columnOf(all, target));
    const std::vector<double> beta =
        meanCoefficients(problem, Random(context.settings.seed, 0x41000000 + protective.size()));
    std::vector<double> weights(context.x.columns);
    for (int k = 0; k < shrunk; ++k) {
      const auto& [owner, parts, shares] = plan.shrunk[k];
      if (parts.empty()) weights[owner] += beta[1 + k] / sds[k];
      for (std::size_t m = 0; m < parts.size(); ++m) weights[parts[m]] += shares[m] * beta[1 + k] / sds[k];
    }
    PlannedColumn& column = protective.emplace_back();
    for (int j = 0; j < context.x.columns; ++j) {
      if (weights[j] == 0) continue;
      column.parts.push_back(j);
      column.weights.push_back(weights[j]);
    }
  }
  return protective;
}

}  // namespace farrier
