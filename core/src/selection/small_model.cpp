#include <algorithm>
#include <set>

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
  // Adds a multiple of one direction to the draws of a parameter. Returns what that adds to its mean.
  const auto add = [&](int direction, double factor, std::vector<double>& values) {
    addScaled(columnOf(drawn.values, direction), factor, values);
    return factor * drawn.means[direction];
  };
  std::vector<double> coefficients;
  for (int k = 0; k < predictors_; ++k) {
    for (const int j : columns) {
      std::vector<double> values(drawn.values.rows);
      double& mean = coefficients.emplace_back();
      for (int place = 0; place < std::ssize(fitted_); ++place) {
        const ListCandidate& sum = candidates_[fitted_[place]];
        if (const auto part = std::ranges::find(sum.parts, j); part != sum.parts.end())
          mean += add(intercepts_ + place * predictors_ + k,
                      sum.weights[part - sum.parts.begin()] / scaling_.scale[fitted_[place]], values);
      }
      appendParameter(packed, values);
    }
  }
  std::vector<double> baselines = full_.linear->baselines.value_or(std::vector{full_.linear->baseline});
  for (int k = 0; k < predictors_; ++k) {
    std::vector<double> values = copyOf(columnOf(baselines_, k));
    if (k < intercepts_) baselines[k] += add(k, 1, values);
    appendParameter(packed, values);
  }
  if (!drawn.logSigma.empty()) appendParameter(packed, drawn.logSigma);
  for (int k = 0; k < noise_.own.columns; ++k) appendParameter(packed, columnOf(noise_.own, k));
  LinearPredictor linear =
      linearPredictorOf(outcome_, selectEntries(centers_, columns), coefficients, baselines, fit_.own);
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
  std::set<int> used(unpenalized_.begin(), unpenalized_.end());
  for (const int j : fitted_) used.insert(candidates_[j].parts.begin(), candidates_[j].parts.end());
  std::vector<int> columns(used.begin(), used.end());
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
