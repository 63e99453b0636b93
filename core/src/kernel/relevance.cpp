#include "kernel/relevance.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "kernel/evidence.hpp"
#include "numerics/inverse.hpp"
#include "numerics/ordering.hpp"
#include "numerics/scalar.hpp"
#include "numerics/slices.hpp"
#include "numerics/vectors.hpp"

namespace farrier {
namespace {

constexpr int mostJointSteps = 100;
/// A joint step drops a column whose gamma is below this. A later step may bring it back.
constexpr double leastDetermined = 1e-5;
constexpr double leastGain = 1e-6;
/// Bounds v x'x, and so the condition number of the posterior precision.
constexpr double largestSignal = 1e10;

}  // namespace

RelevanceMachine::RelevanceMachine(Projection data) : data_(std::move(data)) {
  const double variance = bestRidge(data_).variance;
  if (variance == 0) return;
  relevant_ = indicesUpTo(data_.gram.columns);
  variances_.assign(relevant_.size(), variance);
  updatePosterior();
}

bool RelevanceMachine::step() {
  if (relevant_.empty() || jointSteps_ == mostJointSteps) return changeOne();
  ++jointSteps_;
  changeAll();
  return true;
}

double RelevanceMachine::spreadOf(int place) const {
  double spread = 0;
  for (int j = place; j < root_.columns; ++j) spread += square(root_(place, j));
  return spread;
}

// MacKay's fixed point: v = (weight / sigma)^2 / gamma, where gamma, from 0 to 1, is how far the data rather
// than the prior determine the weight.
void RelevanceMachine::changeAll() {
  std::vector<int> kept;
  std::vector<double> variances;
  for (int i = 0; i < relevant_.size(); ++i) {
    const int column = relevant_[i];
    const double gamma = 1 - spreadOf(i) / variances_[i];
    if (gamma < leastDetermined) continue;
    const double variance = square(weights_[i]) / (noiseVariance_ * gamma);
    if (variance * data_.gram(column, column) < leastDetermined) continue;
    kept.push_back(column);
    variances.push_back(std::min(variance, largestSignal / data_.gram(column, column)));
  }
  relevant_ = std::move(kept);
  variances_ = std::move(variances);
  updatePosterior();
}

/// With C the covariance of y / sigma under all the other columns, s = x'C^-1 x and q = x'C^-1 y / sigma.
struct RelevanceMachine::Relevance {
  double s = 0;
  double q = 0;

  /// The log marginal likelihood, less its value at v = 0.
  double gain(double v) const { return (q * q * v / (1 + v * s) - std::log1p(v * s)) / 2; }
  double bestVariance() const { return std::max(q * q - s, 0.0) / (s * s); }
};

std::vector<RelevanceMachine::Relevance> RelevanceMachine::relevances() const {
  const int columns = data_.gram.columns;
  const double sigma = std::sqrt(noiseVariance_);
  std::vector<Relevance> all(columns);
  std::vector<double> unexplained = data_.products;
  for (int i = 0; i < relevant_.size(); ++i) {
    addScaled(columnOf(data_.gram, relevant_[i]), -weights_[i], unexplained);
    std::vector<double> overlap(columns);
    for (int j = 0; j <= i; ++j) addScaled(columnOf(data_.gram, relevant_[j]), root_(j, i), overlap);
    for (int k = 0; k < columns; ++k) all[k].s += square(overlap[k]);
  }
  for (int k = 0; k < columns; ++k) all[k] = {data_.gram(k, k) - all[k].s, unexplained[k] / sigma};
  // A column that is already in must be taken out of C, which its posterior does without losing digits.
  for (int i = 0; i < relevant_.size(); ++i) {
    const double spread = spreadOf(i);
    all[relevant_[i]] = {1 / spread - 1 / variances_[i], weights_[i] / (spread * sigma)};
  }
  return all;
}

bool RelevanceMachine::changeOne() {
  const int size = static_cast<int>(relevant_.size());
  const std::vector<Relevance> candidates = relevances();
  struct Change {
    double gain = leastGain;
    int column = -1;
    int place = 0;
    double variance = 0;
  } best;
  for (int k = 0; k < data_.gram.columns; ++k) {
    const int place = static_cast<int>(std::ranges::find(relevant_, k) - relevant_.begin());
    const double current = place < size ? variances_[place] : 0;
    const Relevance& relevance = candidates[k];
    if (!(relevance.s * largestSignal > data_.gram(k, k))) continue;
    const double variance = std::min(relevance.bestVariance(), largestSignal / data_.gram(k, k));
    const double gain = relevance.gain(variance) - relevance.gain(current);
    if (gain > best.gain) best = {gain, k, place, variance};
  }
  if (best.column < 0) return false;

  if (best.place == size) {
    relevant_.push_back(best.column);
    variances_.push_back(best.variance);
  } else if (best.variance > 0) {
    variances_[best.place] = best.variance;
  } else {
    relevant_.erase(relevant_.begin() + best.place);
    variances_.erase(variances_.begin() + best.place);
  }
  updatePosterior();
  return true;
}

// The prior is scaled by sigma, so the best sigma for given v has a closed form: y'C^-1 y / degrees.
void RelevanceMachine::updatePosterior() {
  Matrix precision = selectRows(selectColumns(data_.gram, relevant_), relevant_);
  for (int j = 0; j < precision.columns; ++j) precision(j, j) += 1 / variances_[j];
  root_ = inverseRoot(precision).value();
  const std::vector<double> products = selectEntries(data_.products, relevant_);
  weights_.assign(relevant_.size(), 0);
  double explained = 0;
  for (int j = 0; j < root_.columns; ++j) {
    const double coordinate = dot(columnOf(root_, j), products);
    addScaled(columnOf(root_, j), coordinate, weights_);
    explained += square(coordinate);
  }
  noiseVariance_ = std::max(1 - explained / data_.degrees, square(leastNoise));
}

Matrix RelevanceMachine::drawWeights(int count, Random& random) const {
  Matrix draws = Matrix::zeros(count, root_.rows);
  for (int s = 0; s < count; ++s) {
    std::vector<double> draw = weights_;
    for (int j = 0; j < root_.columns; ++j) {
      addScaled(columnOf(root_, j), std::sqrt(noiseVariance_) * random.normal(), draw);
    }
    for (int j = 0; j < draws.columns; ++j) draws(s, j) = draw[j];
  }
  return draws;
}

}  // namespace farrier
