#pragma once

#include "designs/cross_products.hpp"
#include "designs/design.hpp"
#include "designs/predictor_columns.hpp"
#include "families/likelihood.hpp"

namespace farrier {

/// A linear predictor, with the log likelihood there.
struct Expansion {
  std::vector<double> eta, score, curvature;
  double value = 0;
  /// Whether `score` and `curvature` are those at `eta`. The value always is.
  bool isExpanded = false;
};

/// The fit of columns under any likelihood. Its norms and cross products are weighted by a curvature
/// that is frozen, so that a transition may rely on them not to change as the chain moves.
class LikelihoodFit {
 public:
  /// The change in eta.
  using Line = std::vector<double>;

  /// The matrix, the outcome and `own`, which is the family's parameters, must outlive this.
  LikelihoodFit(PredictorColumns columns, const Outcome& outcome, const std::vector<double>& own,
                Values beta);

  double squaredNorm(int j) const { return squaredNorms_[j]; }
  /// 0 between predictors.
  double cosine(int j, int k) const {
    if (columns.startAmongAll(j) != columns.startAmongAll(k)) return 0;
    return crossAfresh(j, k) / std::sqrt(squaredNorms_[j] * squaredNorms_[k]);
  }
  double cross(int j, int k) {
    return crosses_.of(j, k, [&] { return crossAfresh(j, k); });
  }
  void freeze(const Expansion& typical);
  Values frozenCurvature() const { return frozen_; }

  Line along(std::span<const int> indices, Values changes) const;
  Line alongAllBut(std::span<const int> indices, Values parts, Values beta) const;
  static Line alongRows(Values changes) { return {changes.begin(), changes.end()}; }
  /// Minus infinity where the likelihood overflows.
  double gain(const Line& line, double t);
  void move(const Line& line, double t);
  /// Records that a move was of each row's offset, and not of the coefficients.
  void shiftOffsets(Values changes, double t) { addScaled(changes, t, offsets_); }
  void refresh(Values beta);
  /// Adds the same to the coefficients from `first` on, which are those of one column. Call `reevaluate`
  /// after.
  void addToAllPredictors(int first, double change) {
    for (int j = first; j < first + columns.predictors; ++j) columns.addTo(j, change, current_.eta);
  }

  double value() const { return current_.value; }
  Values eta() const { return current_.eta; }
  const Expansion& expansion();
  /// Call it after changing the family's parameters.
  void reevaluate() { evaluate(current_, false); }

  // To try another eta: write it to `trial()`, which starts as the present one, evaluate, and perhaps adopt.

  std::span<double> trial();
  std::span<double> trialAt(Values beta);
  const Expansion& evaluateTrial(bool expanded) { return evaluate(trial_, expanded); }
  const Expansion& lastTrial() const { return trial_; }
  void adoptTrial() { std::swap(current_, trial_); }

  /// Whether a change in this coefficient costs only the rows in which its column is not 0.
  bool isLocal(int j) const {
    return isSparse(columns.x) && evaluated_->isSumOverRows() && columns.column(j).isThin;
  }
  /// A trial of such a change. Its lists are sure to be right only in those rows.
  const Expansion& tryColumn(int j, double change);
  void adoptColumn(int j);

  /// Calls `visit` with each predictor, whose coefficients alone it may then try. Meanwhile an eta is that
  /// predictor's alone, so a trial costs the same however many classes there are.
  void forEachPredictor(const std::function<void(int)>& visit);

  PredictorColumns columns;
  const std::unique_ptr<Likelihood> likelihood;
  double rounding = 0;

 private:
  double crossAfresh(int j, int k) const;
  const Expansion& evaluate(Expansion& point, bool expanded) const;

  const std::vector<double>& own_;
  /// `likelihood`, or that of one predictor.
  const Likelihood* evaluated_ = likelihood.get();
  /// With any random intercepts.
  std::vector<double> offsets_;
  Expansion current_, trial_;
  std::vector<double> frozen_, coupling_, squaredNorms_;
  mutable std::vector<double> crossWeights_;
  CrossProducts crosses_{0};
};

static_assert(Fit<LikelihoodFit>);

}  // namespace farrier
