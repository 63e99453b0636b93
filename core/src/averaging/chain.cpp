#include "averaging/chain.hpp"

#include <algorithm>
#include <cmath>

#include "jobs/watch.hpp"
#include "numerics/scalar.hpp"
#include "numerics/shuffle.hpp"

namespace farrier::averaging {

Chain::Chain(const ModelSpace& space, int startingSize, Random random)
    : space_(&space),
      random_(random),
      subset_(space),
      order_(shuffledIndices(static_cast<int>(space.candidates.size()), random_)),
      g_(space.data.rows),
      weights_(order_.size()) {
  for (int& entry : order_) entry = space.candidates[entry];
  for (int k = 0; k < startingSize; ++k) {
    if (subset_.admits(order_[k])) subset_.add(order_[k]);
  }
}

void Chain::sweep() {
  checkpoint();
  flipEach();
  // A replacement keeps the size, so their number may depend on it.
  const int replacements = std::min<int>(subset_.chosen().size(), 2);
  for (int k = 0; k < replacements; ++k) replaceOne();
  moveG();
}

void Chain::flipEach() {
  const double halfFreedom = space_->prior.freedom() / 2.0;
  const double logCostOfColumn = std::log(1 + g_) / 2;
  const auto logPosterior = [&](ModelFit fit) {
    return space_->logSizePrior[fit.size] - fit.size * logCostOfColumn -
           halfFreedom * std::log(1 + g_ * fit.unexplained);
  };
  double current = logPosterior(subset_.fit());
  for (const int column : order_) {
    const bool inside = subset_.contains(column);
    if (!inside && !subset_.admits(column)) continue;
    const double proposed = logPosterior(inside ? subset_.fitWithout(column) : subset_.fitWith(column));
    if (proposed - current < -random_.exponential()) continue;
    current = proposed;
    if (inside) {
      subset_.remove(column);
    } else {
      subset_.add(column);
    }
  }
}

void Chain::replaceOne() {
  const int dropped = subset_.chosen()[random_.index(static_cast<int>(subset_.chosen().size()))];
  subset_.remove(dropped);
  // Each weight is spread^(-freedom / 2), taken relative to the least spread.
  std::ranges::transform(order_, weights_.begin(), [&](int column) {
    const bool allowed = column == dropped || (!subset_.contains(column) && subset_.admits(column));
    return allowed ? 1 + g_ * subset_.fitWith(column).unexplained : infinity;
  });
  const double least = std::ranges::min(weights_);
  const double halfFreedom = space_->prior.freedom() / 2.0;
  const double negligible = least * std::exp(30 / halfFreedom);
  double total = 0;
  for (double& entry : weights_) {
    if (entry < negligible) total += std::exp(halfFreedom * std::log(least / entry));
    entry = total;
  }
  subset_.add(order_[std::ranges::lower_bound(weights_, total * random_.uniform()) - weights_.begin()]);
}

void Chain::moveG() {
  const ModelFit fit = subset_.fit();
  const double stride = 2.4 * std::sqrt(2.0 / (fit.size + 1));
  double logG = std::log(g_);
  double current = space_->prior.logJoint(fit, logG);
  for (int step = 0; step < 4; ++step) {
    const double candidate = logG + stride * random_.normal();
    const double proposed = space_->prior.logJoint(fit, candidate);
    if (!(proposed - current > -random_.exponential())) continue;
    logG = candidate;
    current = proposed;
  }
  g_ = std::exp(logG);
}

}  // namespace farrier::averaging
