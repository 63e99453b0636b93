#include "selection/projection.hpp"

#include <algorithm>
#include <utility>

#include "data/columns.hpp"
#include "model/draws.hpp"
#include "model/linear_draws.hpp"
#include "model/parts.hpp"
#include "model/ranges.hpp"
#include "numerics/moments.hpp"
#include "numerics/ordering.hpp"
#include "numerics/slices.hpp"
#include "numerics/sparse.hpp"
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

PosteriorProjection::PosteriorProjection(RegressionOptions training, Model full, int draws,
                                         const std::optional<ModelEncoding>& encoding)
    : outcome_(outcomeOf(training, training.x.rows)),
      x_(std::move(training.x)),
      fit_(definitionOf(training.family)),
      predictors_(fit_.family.predictors(outcome_.classes)) {
  dropWeightlessRows(x_, outcome_);
  outcome_.noiseDf = full.linear->noiseDf.value_or(0);
  thin(*full.linear->draws, draws);
  for (SavedClusters* clusters : groupingsOf(full)) {
    thin(clusters->draws, draws);
    // A random slope needs its column.
    for (const std::string& name : clusters->slopes.value_or(Labels()))
      training.unpenalized.emplace_back(name);
  }
  unpenalized_ = resolveColumns("unpenalized", training.unpenalized, full.names);

  const Matrix noColumns = Matrix::zeros(x_.rows, 0);
  PredictOptions rows{.model = std::move(full), .x = noColumns};
  if (training.offset) rows.offset = outcome_.offset;
  for (const RandomEffects& grouping : outcome_.groupings)
    rows.groupings.push_back({selectEntries(grouping.clusters.names, grouping.clusters.ofRow)});
  const LinearDraws drawn(rows.model, rows, x_, true);
  const LinearDraws atMean(rows.model, rows, x_, false);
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
  if (isSparse(x_)) keepLikeliestColumns();
  ranges_ = rangesOf(x_);
  for (int j = 0; j < x_.columns; ++j) centers_.push_back(average(columnOf(x_, j), outcome_.weights));
  candidates_ = candidatesAmong(full_.names, training, encoding);
  x_ = valuesOf(candidates_, x_);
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

void PosteriorProjection::add(int column) {
  search_->take(columnOf(x_, column));
  for (int k = 0; k < predictors_; ++k) fit_.directions.push_back({columnOf(x_, column), k * ones_.size()});
  // A fit that has not quite settled is still closer than the last. One that could not start is not.
  fit_.maximise();
  if (fit_.covariance.columns == std::ssize(fit_.directions)) fitted_.push_back(column);
  fit_.directions.resize(intercepts_ + predictors_ * fitted_.size());
  fit_.coefficients.resize(fit_.directions.size());
}

void PosteriorProjection::grow() {
  const std::vector<double> gains = search_->gains(fit_.residual());
  std::vector<double> ofLeaders(gains.size(), -1);
  for (int j = 0; j < x_.columns; ++j) {
    double& ofLeader = ofLeaders[candidates_[j].leader];
    if (gains[j] >= 0) ofLeader = std::max(ofLeader, 0.0) + gains[j];
  }
  const int leader = largestFirst(ofLeaders, 1)[0];
  const std::size_t before = fitted_.size();
  for (int j = 0; j < x_.columns && ofLeaders[leader] >= 0; ++j) {
    if (candidates_[j].leader == leader && search_->isNew(j)) add(j);
  }
  if (fitted_.size() > before) path_.push_back(leader);
}

/// The search needs every cell of its columns, so of a sparse design it takes those with the largest effects.
void PosteriorProjection::keepLikeliestColumns() {
  constexpr int mostSearched = 400;
  std::vector<double> sizes(x_.columns);
  for (int entry = 0; entry < predictors_ * x_.columns; ++entry) {
    const StoredColumn column(x_, entry % x_.columns);
    sizes[entry % x_.columns] += square(full_.linear->coefficients[entry]) * column.cross(column);
  }
  for (const int j : unpenalized_) sizes[j] = infinity;
  std::vector<int> kept = largestFirst(sizes, mostSearched + static_cast<int>(unpenalized_.size()));
  std::ranges::sort(kept);
  for (int& j : unpenalized_) j = static_cast<int>(std::ranges::lower_bound(kept, j) - kept.begin());
  x_ = densified(selectColumns(x_, kept));
  full_.names = selectEntries(full_.names, kept);
  if (full_.medians) full_.medians = selectEntries(*full_.medians, kept);
}

std::vector<std::string> PosteriorProjection::path() const {
  std::vector<std::string> names;
  for (const int candidate : path_) names.push_back(candidates_[candidate].name);
  return names;
}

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
