#include <algorithm>

#include "model/draws.hpp"
#include "model/estimates.hpp"
#include "model/gaps.hpp"
#include "model/hazards.hpp"
#include "numerics/slices.hpp"
#include "numerics/vectors.hpp"
#include "selection/projection.hpp"

// How a projection becomes a model.

namespace farrier {

LinearPredictor PosteriorProjection::linearOf(const Drawn& drawn, std::span<const int> columns) const {
  PackedDraws packed;
  // Adds one direction, if it is not -1, to the draws of a parameter. Returns what that adds to its mean.
  const auto append = [&](int direction, double factor, std::vector<double> values) {
    if (direction >= 0) addScaled(columnOf(drawn.values, direction), factor, values);
    appendParameter(packed, values);
    return direction >= 0 ? factor * drawn.means[direction] : 0;
  };
  std::vector<double> coefficients;
  for (int k = 0; k < predictors_; ++k) {
    for (const int j : columns) {
      const int place = static_cast<int>(std::ranges::find(fitted_, j) - fitted_.begin());
      const int direction = place < std::ssize(fitted_) ? intercepts_ + place * predictors_ + k : -1;
      coefficients.push_back(
          append(direction, 1 / scaling_.scale[j], std::vector<double>(drawn.values.rows)));
    }
  }
  std::vector<double> baselines = full_.linear->baselines.value_or(std::vector{full_.linear->baseline});
  for (int k = 0; k < predictors_; ++k)
    baselines[k] += append(k < intercepts_ ? k : -1, 1, copyOf(columnOf(baselines_, k)));
  if (!drawn.logSigma.empty()) appendParameter(packed, drawn.logSigma);
  for (int k = 0; k < noise_.own.columns; ++k) appendParameter(packed, columnOf(noise_.own, k));
  LinearPredictor linear =
      linearPredictorOf(outcome_, selectEntries(scaling_.center, columns), coefficients, baselines, fit_.own);
  linear.draws = std::move(packed);
  return linear;
}

std::vector<BaselineHazard> PosteriorProjection::hazardsOf(const Drawn& drawn) const {
  std::vector<double> toMeans = drawn.means;
  addScaled(fit_.coefficients, -1, toMeans);
  std::vector<double> meanEta = fit_.eta;
  fit_.move(toMeans, meanEta);
  return baselineHazards(outcome_, meanEta, drawn.values.rows, [&](int draw) {
    std::vector<double> eta = copyOf(columnOf(rest_, draw));
    fit_.move(selectRows(drawn.values, std::array{draw}).values, eta);
    return eta;
  });
}

Model PosteriorProjection::model() {
  std::vector<int> columns;
  for (int j = 0; j < x_.columns; ++j) {
    if (std::ranges::count(added_, j) + std::ranges::count(unpenalized_, j) > 0) columns.push_back(j);
  }
  // A model must name a column, even if it has no use for one.
  if (columns.empty()) columns = {0};

  const Drawn drawn = projectDraws();
  Model model{
      .kind = full_.kind,
      .names = selectEntries(full_.names, columns),
      .linear = linearOf(drawn, columns),
      .ranges = ColumnRanges{selectEntries(ranges_.lowest, columns), selectEntries(ranges_.highest, columns)},
      .clusters = full_.clusters,
      .converged = full_.converged,
      .otherClusters = full_.otherClusters};
  if (full_.gaps) model.gaps = selectColumns(*full_.gaps, columns);
  if (full_.medians) model.medians = selectEntries(*full_.medians, columns);
  if (full_.hazards) model.hazards = hazardsOf(drawn);
  return model;
}

}  // namespace farrier
