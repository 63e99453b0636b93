#include "lasso/solver.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "lasso/quadratic.hpp"
#include "numerics/moments.hpp"
#include "numerics/scalar.hpp"
#include "numerics/slices.hpp"
#include "numerics/vectors.hpp"

namespace farrier::lasso {
namespace {

constexpr int mostNewtonSteps = 200;

}  // namespace

Solver::Solver(Problem problem)
    : problem_(std::move(problem)), isWorking_(problem_.x.columns), slope_(problem_.x.columns) {
  const int rows = problem_.x.rows;
  const int ones = problem_.x.columns - 1;
  const double mean = average(problem_.y);
  const bool isLogistic = problem_.family == Family::logistic;
  if (!isLogistic) offset_ = mean;
  for (double& value : problem_.y) value -= offset_;
  weights_ = Eigen::VectorXd::Constant(rows, (isLogistic ? mean * (1 - mean) : 1) / rows);
  admit(ones);
  if (isLogistic) beta_[0] = std::log(mean / (1 - mean));
  setLinearPredictor(Eigen::VectorXd::Constant(rows, beta_[0]));
  nullDeviance_ = deviance_ = meanDeviance(eta_);

  std::vector<int> penalized;
  for (int j = 0; j < ones; ++j) {
    if (problem_.factor[j] > 0) {
      penalized.push_back(j);
    } else {
      admit(j);
    }
  }
  updateSlopes(working_);
  fitWorkingSet(0);
  updateSlopes(penalized);
  for (const int j : penalized) {
    largestPenalty_ = std::max(largestPenalty_, std::abs(slope_[j]) / problem_.factor[j]);
  }
  lastPenalty_ = largestPenalty_;
}

Solution Solver::solve(double penalty) {
  if (penalty >= largestPenalty_) return solution();
  converged_ = true;
  std::vector<int> strong;
  std::vector<int> others;
  for (int j = 0; j < problem_.x.columns; ++j) {
    if (isWorking_[j]) continue;
    (std::abs(slope_[j]) >= (2 * penalty - lastPenalty_) * problem_.factor[j] ? strong : others).push_back(j);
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
  for (const int j : columns) slope_[j] = dot(columnOf(problem_.x, j), entries(residual_));
}

bool Solver::admitViolators(const std::vector<int>& candidates, double penalty) {
  const double rounding = 1e-12 * std::sqrt(nullDeviance_);
  const auto excess = [&](int j) {
    return isWorking_[j] ? 0 : std::abs(slope_[j]) - penalty * problem_.factor[j] - rounding;
  };
  // Only the worst few: after a long jump in the penalty nearly all violate, and few of them will stay.
  const std::size_t most = 5 + working_.size() / 4;
  std::vector<int> violators;
  std::ranges::copy_if(candidates, std::back_inserter(violators), [&](int j) { return excess(j) > 0; });
  for (std::size_t k = 0; k < std::min(most, violators.size()); ++k) {
    admit(*std::ranges::max_element(violators, {}, excess));
  }
  return !violators.empty();
}

void Solver::admit(int column) {
  const int k = static_cast<int>(working_.size());
  working_.push_back(column);
  isWorking_[column] = true;
  beta_.conservativeResize(k + 1);
  beta_[k] = 0;
  if (k == gram_.cols()) gram_.conservativeResize(k + 8 + k / 4, k + 8 + k / 4);
  fillGramColumn(k);
}

void Solver::fillGramColumn(int k) {
  std::vector<double> weighted(problem_.x.rows);
  multiply(columnOf(problem_.x, working_[k]), entries(weights_), weighted);
  for (int a = 0; a <= k; ++a) gram_(a, k) = gram_(k, a) = dot(columnOf(problem_.x, working_[a]), weighted);
}

void Solver::reweight() {
  for (int i = 0; i < eta_.size(); ++i) {
    weights_[i] = std::max(logistic(eta_[i]) * logistic(-eta_[i]), 1e-12) / problem_.x.rows;
  }
  for (int k = 0; k < working_.size(); ++k) fillGramColumn(k);
}

void Solver::fitWorkingSet(double penalty) {
  const int size = static_cast<int>(working_.size());
  const double threshold = problem_.tolerance * nullDeviance_;
  Quadratic model{gram_.topLeftCorner(size, size), Eigen::VectorXd(size), Eigen::VectorXd(size), beta_};
  for (int k = 0; k < size; ++k) model.penalty[k] = penalty * problem_.factor[working_[k]];
  double lastChange = infinity;
  for (int step = 0; step < mostNewtonSteps; ++step) {
    if (problem_.family == Family::logistic) updateSlopes(working_);
    for (int k = 0; k < size; ++k) model.slope[k] = slope_[working_[k]];
    const Eigen::VectorXd firstSlope = model.slope;
    model.beta = beta_;
    const bool solved = minimize(model, threshold);
    const double change = (firstSlope - model.slope).dot(model.beta - beta_);  // d' gram d
    const double length = stepToward(model.beta, model.penalty);
    // A Gaussian objective is its own quadratic model, so these slopes are exact.
    for (int k = 0; k < size; ++k) slope_[working_[k]] = model.slope[k];
    if (!solved) break;
    if (problem_.family == Family::gaussian || change <= threshold) return;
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
    if (step[k] != 0) addScaled(columnOf(problem_.x, working_[k]), step[k], entries(shift));
  }
  const double highest = (deviance_ / 2 + penalties.dot(beta_.cwiseAbs())) * (1 + 1e-12);
  double length = 1;
  for (;; length /= 2) {
    deviance_ = meanDeviance(eta_ + length * shift);
    if (problem_.family == Family::gaussian || length < 1e-15) break;
    if (deviance_ / 2 + penalties.dot((beta_ + length * step).cwiseAbs()) <= highest) break;
  }
  beta_ += length * step;
  setLinearPredictor(eta_ + length * shift);
  return length;
}

void Solver::setLinearPredictor(Eigen::VectorXd eta) {
  eta_ = std::move(eta);
  residual_.resize(eta_.size());
  for (int i = 0; i < eta_.size(); ++i) {
    const double mean = problem_.family == Family::logistic ? logistic(eta_[i]) : eta_[i];
    residual_[i] = (problem_.y[i] - mean) / problem_.x.rows;
  }
}

double Solver::meanDeviance(const Eigen::VectorXd& eta) const {
  double sum = 0;
  for (int i = 0; i < eta.size(); ++i) sum += deviance(problem_.family, problem_.y[i], eta[i]);
  return sum / problem_.x.rows;
}

Solution Solver::solution() const {
  Solution result{.baseline = offset_ + beta_[0],
                  .devianceExplained = 1 - deviance_ / nullDeviance_,
                  .converged = converged_};
  for (int k = 1; k < working_.size(); ++k) {
    if (beta_[k] == 0) continue;
    result.columns.push_back(working_[k]);
    result.coefficients.push_back(beta_[k] / standardization().scale[working_[k]]);
  }
  return result;
}

}  // namespace farrier::lasso
