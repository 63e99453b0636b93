#include "designs/likelihood_fit.hpp"

#include "families/catalogue.hpp"
#include "numerics/moments.hpp"
#include "numerics/vectors.hpp"

namespace farrier {

LikelihoodFit::LikelihoodFit(PredictorColumns columns, const Outcome& outcome, const std::vector<double>& own,
                             Values beta)
    : columns(columns),
      likelihood(definitionOf(outcome.family).likelihood(outcome)),
      own_(own),
      offsets_(outcome.offset) {
  offsets_.resize(columns.length());
  current_ = trial_ = {offsets_, offsets_, offsets_};
  refresh(beta);
  freeze(expansion());
}

void LikelihoodFit::freeze(const Expansion& typical) {
  frozen_ = typical.curvature;
  coupling_ = likelihood->coupling(typical.score, frozen_);
  // The floor keeps every norm positive, though a column's rows may all be predicted almost surely.
  const double least = 1e-6 * average(frozen_) + 1e-12;
  for (double& value : frozen_) value = std::max(value, least);
  crosses_ = CrossProducts(columns.count());
  squaredNorms_.clear();
  for (int j = 0; j < columns.count(); ++j) squaredNorms_.push_back(crossAfresh(j, j));
}

double LikelihoodFit::crossAfresh(int j, int k) const {
  const std::size_t ofJ = columns.startAmongAll(j);
  const std::size_t ofK = columns.startAmongAll(k);
  if (ofJ == ofK) return columns.column(j).cross(columns.column(k), Values(frozen_).subspan(ofJ));
  crossWeights_.resize(columns.x.rows);
  multiply(Values(coupling_).subspan(ofJ, columns.x.rows), Values(coupling_).subspan(ofK), crossWeights_);
  return -columns.column(j).cross(columns.column(k), crossWeights_);
}

LikelihoodFit::Line LikelihoodFit::along(std::span<const int> indices, Values changes) const {
  Line line(columns.length());
  for (std::size_t k = 0; k < indices.size(); ++k) {
    if (changes[k] != 0) columns.addTo(indices[k], changes[k], line);
  }
  return line;
}

LikelihoodFit::Line LikelihoodFit::alongAllBut(std::span<const int> indices, Values parts,
                                               Values /*beta*/) const {
  Line line = current_.eta;
  addScaled(offsets_, -1, line);
  for (std::size_t k = 0; k < indices.size(); ++k) columns.addTo(indices[k], -parts[k], line);
  return line;
}

double LikelihoodFit::gain(const Line& line, double t) {
  if (t == 0) return 0;
  addScaled(line, t, trial());
  return evaluateTrial(false).value - current_.value;
}

void LikelihoodFit::move(const Line& line, double t) {
  if (t == 0) return;
  addScaled(line, t, current_.eta);
  reevaluate();
}

void LikelihoodFit::refresh(Values beta) {
  trialAt(beta);
  evaluateTrial(false);
  adoptTrial();
  rounding = 0;
}

const Expansion& LikelihoodFit::expansion() {
  return current_.isExpanded ? current_ : evaluate(current_, true);
}

std::span<double> LikelihoodFit::trial() { return trial_.eta = current_.eta; }

std::span<double> LikelihoodFit::trialAt(Values beta) {
  trial_.eta = offsets_;
  if (!isSparse(columns.x)) {
    std::vector<double> own(columns.x.columns);
    for (int k = 0; k < columns.predictors; ++k) {
      for (int j = 0; j < columns.x.columns; ++j) own[j] = beta[j * columns.predictors + k];
      addColumns(columns.x.values, own, std::span(trial_.eta).subspan(columns.start(k), columns.x.rows));
    }
    return trial_.eta;
  }
  for (int j = 0; j < columns.count(); ++j) {
    if (beta[j] != 0) columns.addTo(j, beta[j], trial_.eta);
  }
  return trial_.eta;
}

const Expansion& LikelihoodFit::tryColumn(int j, double change) {
  if (!isLocal(j)) {
    columns.addTo(j, change, trial());
    return evaluateTrial(true);
  }
  const StoredColumn column = columns.column(j);
  const double before =
      evaluated_->expandRows(column.rows, expansion().eta, own_, trial_.score, trial_.curvature);
  for (std::size_t k = 0; k < column.rows.size(); ++k)
    trial_.eta[column.rows[k]] = current_.eta[column.rows[k]] + change * column.values[k];
  trial_.value = current_.value - before +
                 evaluated_->expandRows(column.rows, trial_.eta, own_, trial_.score, trial_.curvature);
  if (!std::isfinite(trial_.value)) trial_.value = -infinity;
  return trial_;
}

void LikelihoodFit::adoptColumn(int j) {
  if (!isLocal(j)) return adoptTrial();
  current_.value = trial_.value;
  for (const std::uint32_t row : columns.column(j).rows) {
    current_.eta[row] = trial_.eta[row];
    current_.score[row] = trial_.score[row];
    current_.curvature[row] = trial_.curvature[row];
  }
}

void LikelihoodFit::forEachPredictor(const std::function<void(int)>& visit) {
  if (columns.predictors == 1) return visit(0);
  const std::vector<double> rows(columns.x.rows);
  Expansion whole = std::exchange(current_, {rows, rows, rows});
  Expansion wholeTrial = std::exchange(trial_, current_);
  columns.areApart = true;
  likelihood->forEachPredictor(whole.eta, [&](int k, const Likelihood& ofPredictor) {
    const std::span eta = std::span(whole.eta).subspan(k * rows.size(), rows.size());
    std::ranges::copy(eta, current_.eta.begin());
    evaluated_ = &ofPredictor;
    evaluate(current_, true);
    visit(k);
    std::ranges::copy(current_.eta, eta.begin());
  });
  columns.areApart = false;
  evaluated_ = likelihood.get();
  current_ = std::move(whole);
  trial_ = std::move(wholeTrial);
  reevaluate();
}

const Expansion& LikelihoodFit::evaluate(Expansion& point, bool expanded) const {
  point.value = expanded ? evaluated_->expand(point.eta, own_, point.score, point.curvature)
                         : evaluated_->value(point.eta, own_);
  if (!std::isfinite(point.value)) point.value = -infinity;
  point.isExpanded = expanded;
  return point;
}

}  // namespace farrier
