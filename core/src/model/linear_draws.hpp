#pragma once

#include "families/catalogue.hpp"
#include "farrier/model.hpp"
#include "model/cluster_draws.hpp"

namespace farrier {

/// Rows are predicted this many at a time, so that their draws stay in the processor's cache.
inline constexpr int blockRows = 64;
Matrix rowBlock(const Matrix& x, int firstRow);

/// Normal scores, one for each draw, in an order that is fixed by `stream` so that a prediction needs no
/// seed.
std::vector<double> dealtScores(int count, std::uint32_t stream);

/// The linear predictor of new rows under each saved draw of a model or, if it has none or they are not
/// wanted, under its one estimate.
class LinearDraws {
 public:
  /// `x` has the model's columns, and `options` gives the rows' offsets and clusters, which are checked.
  LinearDraws(const Model& model, const PredictOptions& options, const Matrix& x, bool useDraws);

  int count() const { return parameters_.rows; }

  /// A row per draw. Row i of `rows` has one column for each predictor, from column i * predictors on.
  /// `firstRow` is the place of its first row among all the new ones.
  Matrix etaOf(Matrix rows, int firstRow) const;

  /// A column per draw, laid out as a `Likelihood` takes it. If `x` has no columns, this is the rest of eta.
  Matrix etaByDraw(const Matrix& x) const;

  NoiseDraws noise() const;
  /// A row per draw, with the columns of `LinearPredictor::draws`.
  const Matrix& parameters() const { return parameters_; }

 private:
  /// What the columns add to one predictor, with a row per draw and a column per row.
  Matrix productWith(const Matrix& rows, int predictor) const;

  const LinearPredictor& linear_;
  const FamilyDefinition& family_;
  const std::optional<std::vector<double>>& offset_;
  int predictors_;
  Matrix parameters_;
  /// If x is sparse: what the columns' centres add to each draw of each predictor.
  Matrix atCenter_;
  std::vector<ClusterDraws> groupings_;
};

}  // namespace farrier
