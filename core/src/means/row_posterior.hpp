#pragma once

#include <vector>

#include "means/hyperposterior.hpp"
#include "means/theta_posterior.hpp"

namespace farrier::means {

/// The posterior of one mean, averaged over that of the hyperparameters.
///
/// Its local scale has posterior sum_h P(h | data) p(x | h) N(z | x) / m(z | h). So at each noise level, all
/// the values of tau act as one prior with weights P(h | data) / m(z | h), and take one integral between
/// them.
class RowPosterior {
 public:
  RowPosterior(MarginalModel& model, const Hyperposterior& posterior, double level);

  /// The posterior mean of sigma. Arguments and results are in units of this times the row's relative noise.
  double unit() const { return unit_; }
  RowSummary at(double z, double offset);

 private:
  struct NoiseLevel {
    double noise;
    double probability;
    ScaleMixture mixture;
    std::vector<MarginalTable*> tables;
    std::vector<double> logProbabilities;
  };

  double unit_ = 0;
  std::vector<NoiseLevel> levels_;
  std::vector<double> logWeights_;
  Kernel kernel_{Kernel::ordinary};
  ThetaPosterior theta_;
};

}  // namespace farrier::means
