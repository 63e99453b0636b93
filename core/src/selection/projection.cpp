#include "selection/projection.hpp"

#include <algorithm>
#include <utility>

#include "data/columns.hpp"
#include "model/draws.hpp"
#include "model/linear_draws.hpp"
#include "model/ranges.hpp"
#include "numerics/moments.hpp"
#include "numerics/ordering.hpp"
#include "numerics/slices.hpp"
#include "numerics/vectors.hpp"

namespace farrier {
namespace {

/// Of each row, summed over the classes.
std::vector<double> rowCurvatures(const SmallFit& fit, int rows) {
  std::vector<double> unused(fit.eta.size());
  std::vector<double> curvature(fit.eta.size());
  fit.likelihood->expand(fit.eta, fit.own, unused, curvature);
  std::vector<double> sums(rows, 1e-12);
  for (std::size_t i = 0; i < curvature.size(); ++i) sums[i % rows] += curvature[i];
  return sums;
}

}  // namespace

PosteriorProjection::PosteriorProjection(RegressionOptions training, Model full, int draws)
    : outcome_(outcomeOf(training, training.x.rows)),
      x_(std::move(training.x)),
      fit_(definitionOf(training.family)),
      predictors_(fit_.family.predictors(outcome_.classes)),
      unpenalized_(resolveColumns("unpenalized", training.unpenalized, full.names)) {
  dropWeightlessRows(x_, outcome_);
  outcome_.noiseDf = full.linear->noiseDf.value_or(0);
  thin(*full.linear->draws, draws);
  if (full.clusters) thin(full.clusters->draws, draws);

  const Matrix noColumns = Matrix::zeros(x_.rows, 0);
  PredictOptions rows{.model = std::move(full), .x = noColumns};
  if (training.offset) rows.offset = outcome_.offset;
  if (training.cluster) rows.cluster = selectEntries(outcome_.clusters.names, outcome_.clusters.ofRow);
  const LinearDraws drawn(rows, true);
  const LinearDraws atMean(rows, false);
  eta_ = drawn.etaByDraw(x_);
  rest_ = drawn.etaByDraw(noColumns);
  noise_ = drawn.noise();
  std::vector<int> places = indicesUpTo(predictors_);
  for (int& place : places) place += predictors_ * x_.columns;
  baselines_ = selectColumns(drawn.parameters(), places);

  fit_.likelihood = fit_.family.likelihood(outcome_);
  fit_.own = atMean.noise().at(0).own;
  fit_.eta = atMean.etaByDraw(noColumns).values;
  // A measurement's score is linear in eta, whose mean comes from more draws than were saved.
  const Matrix& targets = fit_.family.traits.hasSigma ? atMean.etaByDraw(x_) : eta_;
  fit_.tilt.resize(fit_.eta.size());
  for (int s = 0; s < targets.columns; ++s)
    addScaled(scoreAt(columnOf(targets, s), fit_.own), 1.0 / targets.columns, fit_.tilt);
  full_ = std::move(rows.model);

  ranges_ = rangesOf(x_);
  scaling_ = standardize(x_, true, outcome_.weights);
  ones_.assign(x_.rows, 1);
  // A partial likelihood does not see an intercept. Under `ordinal`, one moves all the cutpoints.
  intercepts_ = fit_.family.traits.kind == OutcomeKind::time ? 0 : predictors_;
  for (int k = 0; k < intercepts_; ++k) fit_.directions.push_back({ones_, k * ones_.size()});
  fit_.maximise();
  search_.emplace(x_, rowCurvatures(fit_, x_.rows));
  for (const int column : unpenalized_) {
    if (search_->isNew(column)) add(column);
  }
}

std::vector<double> PosteriorProjection::scoreAt(Values eta, Values own) const {
  std::vector<double> score(eta.size());
  std::vector<double> unused(eta.size());
  fit_.likelihood->expand(eta, own, score, unused);
  return score;
}

bool PosteriorProjection::add(int column) {
  search_->take(columnOf(x_, column));
  for (int k = 0; k < predictors_; ++k) fit_.directions.push_back({columnOf(x_, column), k * ones_.size()});
  // A fit that has not quite settled is still closer than the last. One that could not start is not.
  fit_.maximise();
  const bool isFitted = fit_.covariance.columns == std::ssize(fit_.directions);
  if (isFitted) fitted_.push_back(column);
  fit_.directions.resize(intercepts_ + predictors_ * fitted_.size());
  fit_.coefficients.resize(fit_.directions.size());
  return isFitted;
}

void PosteriorProjection::grow() {
  const int column = search_->best(fit_.residual());
  if (column >= 0 && add(column)) added_.push_back(column);
}

std::vector<std::string> PosteriorProjection::path() const { return selectEntries(full_.names, added_); }

// The curvature is that of the mean's projection, so a step costs no more than a gradient.
void PosteriorProjection::projectDraw(int draw, Values start) {
  fit_.own = noise_.at(draw).own;
  fit_.tilt = scoreAt(columnOf(eta_, draw), fit_.own);
  fit_.coefficients = copyOf(start);
  fit_.eta = copyOf(columnOf(rest_, draw));
  fit_.move(start, fit_.eta);
  for (int step = 0; step < 12; ++step) {
    if (!(fit_.ascend() > 1e-3)) break;
  }
}

PosteriorProjection::Drawn PosteriorProjection::projectDraws() {
  const FitPoint ofMean = fit_;
  Drawn drawn{Matrix::zeros(eta_.columns, static_cast<int>(fit_.directions.size())), fit_.coefficients};
  for (int s = 0; s < eta_.columns; ++s) {
    projectDraw(s, ofMean.coefficients);
    for (int d = 0; d < drawn.values.columns; ++d) drawn.values(s, d) = fit_.coefficients[d];
    if (noise_.sigma.empty()) continue;
    // What the dropped columns explained is now noise.
    std::vector<double> lost = fit_.eta;
    addScaled(columnOf(eta_, s), -1, lost);
    multiply(lost, lost, lost);
    drawn.logSigma.push_back(std::log(square(noise_.sigma[s]) + average(lost, outcome_.weights)) / 2);
  }
  static_cast<FitPoint&>(fit_) = ofMean;
  if (fit_.family.traits.hasSigma) return drawn;
  for (int d = 0; d < drawn.values.columns; ++d) drawn.means[d] = average(columnOf(drawn.values, d));
  return drawn;
}

}  // namespace farrier
