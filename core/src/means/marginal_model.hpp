#pragma once

#include <map>
#include <vector>

#include "means/marginal_table.hpp"
#include "means/weighted_points.hpp"
#include "priors/catalogue.hpp"

namespace farrier::means {

/// The parameters that all the means share. `sparsity` is 0 for a prior that learns none.
struct Hyperparameters {
  double sparsity = 0;
  double logTau = 0;
  double logSigma = 0;
};

/// Data, a prior and a centre: the likelihood of the hyperparameters, with every mean integrated out.
class MarginalModel {
 public:
  MarginalModel(const Observations& data, const Prior& prior, double center);

  const Observations& data() const { return data_; }
  const OpenPrior& prior() const { return prior_; }
  double center() const { return center_; }
  /// The tables do not depend on the centre, so a search for it reuses them.
  void moveCenter(double center);
  /// Throws if the data cannot be fitted about the present centre.
  void requireFittable();

  /// Distances from the centre in standard errors, times sigma. The typical one is the median of those not 0.
  double typicalDistance() const { return typicalDistance_; }
  double farthestDistance() const { return farthestDistance_; }

  MarginalTable& table(double sparsity);
  double logLikelihood(const Hyperparameters& at);

 private:
  const Observations& data_;
  OpenPrior prior_;
  double center_ = 0;
  std::vector<WeightedPoint> points_;
  double typicalDistance_ = 0;
  double farthestDistance_ = 0;
  std::unique_ptr<MarginalSums> sums_ = std::make_unique<MarginalSums>();
  std::map<double, std::unique_ptr<MarginalTable>> tables_;
};

}  // namespace farrier::means
