#include "means/marginal_model.hpp"

#include <algorithm>

#include "jobs/watch.hpp"

namespace farrier::means {

MarginalModel::MarginalModel(const Observations& data, const Prior& prior, double center)
    : data_(data), prior_(prior) {
  moveCenter(center);
}

void MarginalModel::moveCenter(double center) {
  center_ = center;
  points_ = compress(data_, center);
  std::vector<WeightedPoint> sorted = points_;
  std::erase_if(sorted, [](const WeightedPoint& point) { return point.distance < 1e-150; });
  std::ranges::sort(sorted, {}, &WeightedPoint::distance);
  double balance = 0;
  for (const WeightedPoint& point : sorted) balance += point.weight / 2;
  typicalDistance_ = farthestDistance_ = data_.directSigma().value_or(0);
  for (const WeightedPoint& point : sorted) {
    if (balance > 0) typicalDistance_ = point.distance;
    balance -= point.weight;
    farthestDistance_ = std::max(farthestDistance_, point.distance);
  }
}

void MarginalModel::requireFittable() {
  // A learnt parameter comes as close to 0 as it likes, so the prior is judged at its sparsest.
  data_.requireFittable(center_, ProfiledMixing(prior_.mixingAt(1e-3)));
}

MarginalTable& MarginalModel::table(double sparsity) {
  std::unique_ptr<MarginalTable>& table = tables_[sparsity];
  if (!table) table = MarginalTable::create(prior_.mixingAt(sparsity), *sums_, !data_.hasEqualNoise());
  return *table;
}

double MarginalModel::logLikelihood(const Hyperparameters& at) {
  checkpoint();
  return data_.logRemainder(at.logSigma) +
         table(at.sparsity).sumOver(points_, std::exp(-at.logSigma), data_.shift(at.logTau));
}

}  // namespace farrier::means
