#include "model/linear_draws.hpp"

#include <cmath>
#include <map>

#include "model/draws.hpp"
#include "numerics/eigen.hpp"
#include "numerics/ordering.hpp"
#include "numerics/shuffle.hpp"
#include "numerics/slices.hpp"
#include "numerics/special.hpp"
#include "numerics/vectors.hpp"
#include "support/checks.hpp"

namespace farrier {
namespace {

Matrix estimateAsDraw(const LinearPredictor& linear, const FamilyDefinition& family) {
  std::vector<double> values = linear.coefficients;
  for (const double baseline : linear.baselines.value_or(std::vector{linear.baseline}))
    values.push_back(baseline);
  // In the place of log sigma, which serves only intervals.
  if (family.traits.hasSigma) values.push_back(0);
  if (linear.parameters) values.insert(values.end(), linear.parameters->begin(), linear.parameters->end());
  return {1, static_cast<int>(values.size()), values};
}

}  // namespace

std::vector<double> dealtScores(int count, std::uint32_t stream) {
  Random random(0, stream);
  std::vector<double> scores;
  for (const int rank : shuffledIndices(count, random))
    scores.push_back(normalQuantile((rank + 0.5) / count));
  return scores;
}

LinearDraws::LinearDraws(const PredictOptions& options, bool useDraws)
    : linear_(*options.model.linear),
      family_(definitionOf(linear_.family)),
      offset_(options.offset),
      predictors_(family_.predictors(linear_.classes.value_or(0))),
      parameters_(useDraws ? unpack(*linear_.draws) : estimateAsDraw(linear_, family_)) {
  if (offset_) {
    requireTaken(linear_.family, "offset");
    requireOnePerRow("offset", offset_->size(), options.x.rows);
    requireData("offset", *offset_);
  }
  if (options.model.clusters) findClusters(options, useDraws);
}

void LinearDraws::findClusters(const PredictOptions& options, bool useDraws) {
  const SavedClusters& saved = *options.model.clusters;
  const int known = static_cast<int>(saved.names.size());
  if (useDraws) {
    // A new cluster's intercept is each draw's sd times a normal score.
    intercepts_ = unpack(saved.draws);
    multiply(dealtScores(count(), 0), columnOf(intercepts_, known), columnOf(intercepts_, known));
  } else {
    intercepts_ = {1, known + 1, saved.intercepts};
    intercepts_.values.push_back(0);
  }
  clusterOfRow_.assign(options.x.rows, known);
  if (!options.cluster) return;
  requireOnePerRow("cluster", options.cluster->size(), options.x.rows);
  std::map<std::string_view, int> places;
  for (int k = 0; k < known; ++k) places.emplace(saved.names[k], k);
  for (int i = 0; i < options.x.rows; ++i) {
    if (const auto found = places.find((*options.cluster)[i]); found != places.end())
      clusterOfRow_[i] = found->second;
  }
}

Matrix LinearDraws::etaOf(const Matrix& centered, int firstRow) const {
  const Eigen::Index columns = centered.columns;
  const int firstBaseline = static_cast<int>(linear_.coefficients.size());
  Matrix eta = Matrix::zeros(count(), centered.rows * predictors_);
  for (int k = 0; k < predictors_; ++k) {
    const Eigen::MatrixXd product =
        view(parameters_).middleCols(k * columns, columns) * view(centered).transpose();
    for (int i = 0; i < centered.rows; ++i) {
      const std::span<double> draws = columnOf(eta, i * predictors_ + k);
      const double offset = offset_ ? (*offset_)[firstRow + i] : 0;
      for (int s = 0; s < count(); ++s) draws[s] = parameters_(s, firstBaseline + k) + product(s, i) + offset;
      if (!clusterOfRow_.empty()) addScaled(columnOf(intercepts_, clusterOfRow_[firstRow + i]), 1, draws);
    }
  }
  return eta;
}

Matrix LinearDraws::etaByDraw(const Matrix& x) const {
  Matrix eta = Matrix::zeros(x.rows * predictors_, count());
  for (int first = 0; first < x.rows; first += blockRows) {
    const Matrix block = etaOf(centered(rowBlock(x, first)), first);
    for (int place = 0; place < block.columns; ++place) {
      const int row = place % predictors_ * x.rows + first + place / predictors_;
      for (int s = 0; s < count(); ++s) eta(row, s) = block(s, place);
    }
  }
  return eta;
}

Matrix LinearDraws::centered(Matrix rows) const {
  for (int j = 0; j < rows.columns; ++j) {
    for (double& value : columnOf(rows, j)) value -= linear_.center[j];
  }
  return rows;
}

Matrix rowBlock(const Matrix& x, int firstRow) {
  std::vector<int> rows = indicesUpTo(std::min(blockRows, x.rows - firstRow));
  for (int& row : rows) row += firstRow;
  return selectRows(x, rows);
}

NoiseDraws LinearDraws::noise() const {
  int place = static_cast<int>(linear_.coefficients.size()) + predictors_;
  NoiseDraws noise{.df = linear_.noiseDf};
  if (family_.traits.hasSigma) {
    for (const double logSigma : columnOf(parameters_, place++)) noise.sigma.push_back(std::exp(logSigma));
  }
  const auto first = parameters_.values.begin() + static_cast<std::ptrdiff_t>(place) * count();
  noise.own = {count(), parameters_.columns - place, {first, parameters_.values.end()}};
  return noise;
}

}  // namespace farrier
