#include "model/linear_draws.hpp"

#include <cmath>

#include "model/draws.hpp"
#include "model/parts.hpp"
#include "numerics/eigen.hpp"
#include "numerics/ordering.hpp"
#include "numerics/shuffle.hpp"
#include "numerics/slices.hpp"
#include "numerics/sparse.hpp"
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

LinearDraws::LinearDraws(const Model& model, const PredictOptions& options, const Matrix& x, bool useDraws)
    : linear_(*model.linear),
      family_(definitionOf(linear_.family)),
      offset_(options.offset),
      predictors_(family_.predictors(linear_.classes.value_or(0))),
      parameters_(useDraws ? unpack(*linear_.draws) : estimateAsDraw(linear_, family_)) {
  if (offset_) {
    requireTaken(linear_.family, "offset");
    requireOnePerRow("offset", offset_->size(), x.rows);
    requireData("offset", *offset_);
  }
  std::vector<const Labels*> labels;
  if (options.cluster) labels.push_back(&*options.cluster);
  for (const ClusterTerm& term : options.groupings) labels.push_back(&term.labels);
  labels.resize(groupingsOf(model).size());
  for (int g = 0; g < std::ssize(labels); ++g) groupings_.emplace_back(model, g, x, labels[g], useDraws);
  if (!isSparse(x)) return;
  atCenter_ = Matrix::zeros(count(), predictors_);
  for (int entry = 0; entry < predictors_ * x.columns; ++entry)
    addScaled(columnOf(parameters_, entry), linear_.center[entry % x.columns],
              columnOf(atCenter_, entry / x.columns));
}

Matrix LinearDraws::productWith(const Matrix& rows, int predictor) const {
  Matrix product = Matrix::zeros(count(), rows.rows);
  if (!isSparse(rows)) {
    Eigen::MatrixXd::Map(product.values.data(), count(), rows.rows).noalias() =
        view(parameters_).middleCols(Eigen::Index{predictor} * rows.columns, rows.columns) *
        view(rows).transpose();
    return product;
  }
  for (int i = 0; i < rows.rows; ++i) addScaled(columnOf(atCenter_, predictor), -1, columnOf(product, i));
  for (int j = 0; j < rows.columns; ++j) {
    const StoredColumn column(rows, j);
    for (std::size_t k = 0; k < column.values.size(); ++k)
      addScaled(columnOf(parameters_, predictor * rows.columns + j), column.values[k],
                columnOf(product, column.row(k)));
  }
  return product;
}

Matrix LinearDraws::etaOf(Matrix rows, int firstRow) const {
  for (int j = 0; j < rows.columns && !isSparse(rows); ++j) {
    for (double& value : columnOf(rows, j)) value -= linear_.center[j];
  }
  const int firstBaseline = static_cast<int>(linear_.coefficients.size());
  Matrix eta = Matrix::zeros(count(), rows.rows * predictors_);
  for (int k = 0; k < predictors_; ++k) {
    const Matrix product = productWith(rows, k);
    for (int i = 0; i < rows.rows; ++i) {
      const std::span<double> draws = columnOf(eta, i * predictors_ + k);
      const double offset = offset_ ? (*offset_)[firstRow + i] : 0;
      for (int s = 0; s < count(); ++s) draws[s] = parameters_(s, firstBaseline + k) + product(s, i) + offset;
      for (const ClusterDraws& grouping : groupings_) grouping.addTo(draws, firstRow + i);
    }
  }
  return eta;
}

Matrix LinearDraws::etaByDraw(const Matrix& x) const {
  Matrix eta = Matrix::zeros(x.rows * predictors_, count());
  for (int first = 0; first < x.rows; first += blockRows) {
    const Matrix block = etaOf(rowBlock(x, first), first);
    for (int place = 0; place < block.columns; ++place) {
      const int row = place % predictors_ * x.rows + first + place / predictors_;
      for (int s = 0; s < count(); ++s) eta(row, s) = block(s, place);
    }
  }
  return eta;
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
