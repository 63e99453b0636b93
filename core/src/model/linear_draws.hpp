#pragma once

#include "families/catalogue.hpp"
#include "farrier/model.hpp"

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
  /// Checks `offset` and `cluster`.
  LinearDraws(const PredictOptions& options, bool useDraws);

  int count() const { return parameters_.rows; }

  /// A row per draw. Row i of `centered` has one column for each predictor, from column i * predictors on.
  /// `firstRow` is the place of its first row among all the new ones.
  Matrix etaOf(const Matrix& centered, int firstRow) const;

  /// A column per draw, laid out as a `Likelihood` takes it. If `x` has no columns, this is the rest of eta.
  Matrix etaByDraw(const Matrix& x) const;

  Matrix centered(Matrix rows) const;
  NoiseDraws noise() const;
  /// A row per draw, with the columns of `LinearPredictor::draws`.
  const Matrix& parameters() const { return parameters_; }

 private:
  void findClusters(const PredictOptions& options, bool useDraws);

  const LinearPredictor& linear_;
  const FamilyDefinition& family_;
  const std::optional<std::vector<double>>& offset_;
  int predictors_;
  Matrix parameters_;
  /// A row per draw and a column per cluster. The last stands for a new one.
  Matrix intercepts_;
  std::vector<int> clusterOfRow_;
};

}  // namespace farrier
