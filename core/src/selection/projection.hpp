#pragma once

#include "families/small_fit.hpp"
#include "farrier/regression.hpp"
#include "selection/candidates.hpp"
#include "selection/search.hpp"

namespace farrier {

/// A posterior brought down to a growing list of columns (Piironen, Paasiniemi and Vehtari 2020). Each small
/// model is fitted to what the full one predicts, and not to y. Offsets, random intercepts and the family's
/// own parameters stay as they are in the full one.
class PosteriorProjection {
 public:
  /// Starts from the unpenalised columns. `training` has names and no gaps. No more than `draws` are kept.
  /// With an `encoding`, a curve is added whole, under the name of its straight line.
  PosteriorProjection(RegressionOptions training, Model full, int draws,
                      const std::optional<ModelEncoding>& encoding);

  /// Adds the candidate that brings the predictions closest, unless all that remain add nothing.
  void grow();
  /// Their names, in the order in which they were added.
  std::vector<std::string> path() const;
  /// On the columns that those are made of, in the order of x.
  Model model();

  PosteriorProjection(const PosteriorProjection&) = delete;

 private:
  /// The coefficients of the directions, with a row for each draw.
  struct Drawn {
    Matrix values;
    std::vector<double> means, logSigma;
  };

  void add(int column);
  void keepLikeliestColumns();
  Drawn projectDraws();
  LinearPredictor linearOf(const Drawn& drawn, std::span<const int> columns) const;
  std::vector<BaselineHazard> hazardsOf(const Drawn& drawn) const;
  /// Leaves `fit_` at the projection of one draw.
  void projectDraw(int draw, Values start);
  std::vector<double> scoreAt(Values eta, Values own) const;

  Model full_;
  Outcome outcome_;
  std::vector<ListCandidate> candidates_;
  /// A column for each candidate, standardised.
  Matrix x_;
  Standardization scaling_;
  /// Of the model's own columns.
  std::vector<double> centers_;
  ColumnRanges ranges_;
  /// A column for each draw: the full model's eta, and the part of it that no column gives.
  Matrix eta_, rest_;
  /// A row for each draw, and a column for each linear predictor.
  Matrix baselines_;
  NoiseDraws noise_;
  std::vector<double> ones_;
  SmallFit fit_;
  std::optional<ColumnSearch> search_;
  int predictors_ = 1;
  /// The directions of `fit_` are any intercepts, and then one for each predictor of each of `fitted_`.
  int intercepts_ = 0;
  std::vector<int> unpenalized_, fitted_, path_;
};

}  // namespace farrier
