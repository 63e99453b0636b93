#include "lasso/solver.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "jobs/watch.hpp"
#include "lasso/quadratic.hpp"
#include "numerics/ordering.hpp"
#include "numerics/scalar.hpp"
#include "numerics/vectors.hpp"

namespace farrier::lasso {
namespace {

constexpr int mostNewtonSteps = 200;
/// Past so many sparse columns, their Gram matrix costs more than their rows.
constexpr std::size_t mostInGram = 300;

}  // namespace

Solver::Solver(Problem problem)
    : problem_(std::move(problem)),
      family_(definitionOf(problem_.outcome.family)),
      likelihood_(family_.likelihood(problem_.outcome)),
      columns_{problem_.x, family_.predictors(problem_.outcome.classes)},
      totalWeight_(problem_.outcome.totalWeight()),
      isWorking_(columns_.count()),
      slope_(columns_.count()) {
  const NullFit null = family_.nullFit(problem_.outcome);
  own_ = null.own;
  Eigen::VectorXd eta(columns_.length());
  for (int i = 0; i < eta.size(); ++i)
    eta[i] = null.intercepts[i / problem_.x.rows] + problem_.outcome.offsetAt(i);
  setLinearPredictor(std::move(eta));
  reweight();
  const int firstIntercept = static_cast<int>(standardization().scale.size()) * columns_.predictors;
  for (int j = firstIntercept; j < columns_.count(); ++j) {
    admit(j);
    beta_[j - firstIntercept] = null.intercepts[j - firstIntercept];
  }
  nullDeviance_ = deviance_ = meanDeviance(eta_);
  if (!family_.traits.hasSigma) {
    // The deviance sets the scale of the tolerance, and the intercept alone may fit counts perfectly.
    nullDeviance_ = std::max(std::abs(deviance_), 1e-6);
    fitWorkingSet(0);
    nullDeviance_ = std::max(std::abs(deviance_), 1e-6);
  }

  std::vector<int> penalized;
  for (int j = 0; j < firstIntercept; ++j) {
    if (factorOf(j) > 0) {
      penalized.push_back(j);
    } else {
      admit(j);
    }
  }
  updateSlopes(working_);
  fitWorkingSet(0);
  updateSlopes(penalized);
  for (const int j : penalized)
    largestPenalty_ = std::max(largestPenalty_, std::abs(slope_[j]) / factorOf(j));
  lastPenalty_ = largestPenalty_;
}

Solution Solver::solve(double penalty) {
  if (penalty >= largestPenalty_) return solution();
  converged_ = true;
  std::vector<int> strong;
  std::vector<int> others;
  for (int j = 0; j < columns_.count(); ++j) {
    if (isWorking_[j]) continue;
    (std::abs(slope_[j]) >= (2 * penalty - lastPenalty_) * factorOf(j) ? strong : others).push_back(j);
  }
  lastPenalty_ = penalty;
  admitViolators(strong, penalty);
  do {
    do {
      fitWorkingSet(penalty);
      updateSlopes(strong);
    } while (admitViolators(strong, penalty));
    updateSlopes(others);
  } while (admitViolators(others, penalty));
  return solution();
}

void Solver::updateSlopes(const std::vector<int>& columns) {
  for (const int j : columns) slope_[j] = columns_.dotWith(j, entries(residual_));
}

bool Solver::admitViolators(const std::vector<int>& candidates, double penalty) {
  const double rounding = 1e-12 * std::sqrt(nullDeviance_);
  const auto excess = [&](int j) {
    return isWorking_[j] ? 0 : std::abs(slope_[j]) - penalty * factorOf(j) - rounding;
  };
  // Only the worst few: after a long jump in the penalty nearly all violate, and few of them will stay.
  const std::size_t most = 5 + working_.size() / 4;
  std::vector<int> violators;
  std::ranges::copy_if(candidates, std::back_inserter(violators), [&](int j) { return excess(j) > 0; });
  std::vector<double> excesses;
  for (const int j : violators) excesses.push_back(excess(j));
  for (const int k : largestFirst(excesses, static_cast<int>(most))) admit(violators[k]);
  return !violators.empty();
}

bool Solver::worksOnRows() const { return isSparse(problem_.x) && working_.size() > mostInGram; }

void Solver::admit(int column) {
  const int k = static_cast<int>(working_.size());
  working_.push_back(column);
  isWorking_[column] = true;
  beta_.conservativeResize(k + 1);
  beta_[k] = 0;
  if (worksOnRows()) return;
  if (k == gram_.cols()) gram_.conservativeResize(k + 8 + k / 4, k + 8 + k / 4);
  fillGramColumn(k);
}

void Solver::fillGramColumn(int k) {
  checkpoint();
  const std::vector<double> weighted = curvature_->times(
      denseColumn(problem_.x, working_[k] / columns_.predictors), columns_.start(working_[k]));
  for (int a = 0; a <= k; ++a)
    gram_(a, k) = gram_(k, a) = columns_.dotWith(working_[a], weighted) / totalWeight_;
}

void Solver::reweight() {
  if (worksOnRows()) return;
  curvature_.emplace(family_, *likelihood_, entries(eta_), own_);
  for (int k = 0; k < working_.size(); ++k) fillGramColumn(k);
}

void Solver::fitWorkingSet(double penalty) {
  const int size = static_cast<int>(working_.size());
  const double threshold = problem_.tolerance * nullDeviance_;
  Quadratic model{worksOnRows() ? gram_.topLeftCorner(0, 0) : gram_.topLeftCorner(size, size),
                  Eigen::VectorXd(size), Eigen::VectorXd(size), beta_};
  for (int k = 0; k < size; ++k) model.penalty[k] = penalty * factorOf(working_[k]);
  double lastChange = infinity;
  for (int step = 0; step < mostNewtonSteps; ++step) {
    if (!family_.traits.hasSigma) updateSlopes(working_);
    for (int k = 0; k < size; ++k) model.slope[k] = slope_[working_[k]];
    const Eigen::VectorXd firstSlope = model.slope;
    model.beta = beta_;
    const bool solved = worksOnRows() ? minimizeOnRows(model, columns_, working_, entries(diagonal_),
                                                       threshold, !family_.traits.hasSigma)
                                      : minimize(model, threshold);
    const double change = (firstSlope - model.slope).dot(model.beta - beta_);  // d' gram d
    const double length = stepToward(model.beta, model.penalty);
    // A Gaussian objective is its own quadratic model, so these slopes are exact.
    for (int k = 0; k < size; ++k) slope_[working_[k]] = model.slope[k];
    if (!solved) break;
    if (family_.traits.hasSigma || std::max(change, improveOwn()) <= threshold) return;
    // New weights cost as much as many steps, so the old ones serve while the steps shrink quickly.
    const bool slow = length < 1 || change > lastChange / 20;
    if (slow) reweight();
    lastChange = slow ? infinity : change;
  }
  converged_ = false;
}

double Solver::stepToward(const Eigen::VectorXd& target, const Eigen::VectorXd& penalties) {
  const Eigen::VectorXd step = target - beta_;
  Eigen::VectorXd shift = Eigen::VectorXd::Zero(eta_.size());
  for (int k = 0; k < step.size(); ++k) {
    if (step[k] != 0) columns_.addTo(working_[k], step[k], entries(shift));
  }
  const double highest = deviance_ / 2 + penalties.dot(beta_.cwiseAbs()) + 1e-12 * nullDeviance_;
  double length = 1;
  for (;; length /= 2) {
    deviance_ = meanDeviance(eta_ + length * shift);
    if (family_.traits.hasSigma || length < 1e-15) break;
    if (deviance_ / 2 + penalties.dot((beta_ + length * step).cwiseAbs()) <= highest) break;
  }
  beta_ += length * step;
  setLinearPredictor(eta_ + length * shift);
  return length;
}

double Solver::improveOwn() {
  if (own_.empty()) return 0;
  constexpr double probe = 1e-4;
  const double before = deviance_;
  for (double& parameter : own_) {
    const double start = parameter;
    const auto devianceAt = [&](double step) {
      parameter = start + step;
      return meanDeviance(eta_);
    };
    const double above = devianceAt(probe);
    const double below = devianceAt(-probe);
    const double bend = std::max(above + below - 2 * deviance_, 1e-300);
    double step = std::clamp(probe * (below - above) / (2 * bend), -1.0, 1.0);
    while (std::abs(step) > 1e-9 && !(devianceAt(step) < deviance_)) step /= 4;
    deviance_ = devianceAt(std::abs(step) > 1e-9 ? step : 0);
  }
  setLinearPredictor(eta_);
  return before - deviance_;
}

void Solver::setLinearPredictor(Eigen::VectorXd eta) {
  eta_ = std::move(eta);
  residual_.resize(eta_.size());
  diagonal_.resize(eta_.size());
  likelihood_->expand(entries(eta_), own_, entries(residual_), entries(diagonal_));
  diagonal_ /= totalWeight_;
  residual_ /= totalWeight_;
}

double Solver::meanDeviance(const Eigen::VectorXd& eta) const {
  const Values values(eta.data(), columns_.length());
  return -2 * (likelihood_->value(values, own_) + likelihood_->remainder(own_)) / totalWeight_;
}

Solution Solver::solution() const {
  Solution result{.baselines = std::vector(columns_.predictors, problem_.outcomeCenter),
                  .own = own_,
                  .devianceExplained = 1 - deviance_ / nullDeviance_,
                  .converged = converged_};
  const std::vector<double>& scale = standardization().scale;
  const int inputs = static_cast<int>(scale.size());
  for (int k = 0; k < working_.size(); ++k) {
    const auto [column, predictor] = std::div(working_[k], columns_.predictors);
    if (column == inputs) {
      result.baselines[predictor] += beta_[k];
    } else if (beta_[k] != 0) {
      result.entries.push_back(predictor * inputs + column);
      result.coefficients.push_back(beta_[k] / scale[column]);
      if (!isSparse(problem_.x)) continue;
      // As if the column had been centred.
      const double shift = beta_[k] * standardization().uncentred[column];
      if (family_.traits.hasIntercept) result.baselines[predictor] += shift;
      if (!family_.traits.hasIntercept && !own_.empty()) result.own[0] -= shift;
    }
  }
  return result;
}

std::vector<double> linearPredictor(const Solution& solution, const Matrix& x,
                                    const Standardization& standardization, const Outcome& outcome) {
  std::vector<double> baselines = solution.baselines;
  for (std::size_t k = 0; isSparse(x) && k < solution.entries.size(); ++k) {
    const auto [predictor, column] = std::div(solution.entries[k], x.columns);
    baselines[predictor] -= solution.coefficients[k] * standardization.center[column];
  }
  std::vector<double> eta;
  for (const double baseline : baselines) {
    for (int i = 0; i < x.rows; ++i) eta.push_back(baseline + outcome.offsetAt(i));
  }
  for (int k = 0; k < solution.entries.size(); ++k) {
    const auto [predictor, column] = std::div(solution.entries[k], x.columns);
    const StoredColumn stored(x, column);
    const double center = isSparse(x) ? 0 : standardization.center[column];
    for (std::size_t m = 0; m < stored.values.size(); ++m)
      eta[predictor * x.rows + stored.row(m)] += solution.coefficients[k] * (stored.values[m] - center);
  }
  return eta;
}

}  // namespace farrier::lasso
