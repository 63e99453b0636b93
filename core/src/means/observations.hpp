#pragma once

#include <span>
#include <variant>
#include <vector>

#include "farrier/means.hpp"
#include "priors/profile.hpp"

namespace farrier::means {

/// The checked data of a fit, reduced to the average of each row. Row i has standard error
/// sigma * relativeNoise(i), and the prior's scale is sigma * tau.
class Observations {
 public:
  /// Both arguments must outlive it.
  Observations(const Matrix& y, const StandardErrors& se);

  int size() const { return y_.rows; }
  int replicates() const { return y_.columns; }
  const Matrix& replicated() const { return y_; }
  std::span<const double> averages() const { return replicates() == 1 ? y_.values : averages_; }

  /// The common or the median standard error of one observation, unless it is to be estimated.
  std::optional<double> knownSigma() const { return knownSigma_; }
  /// The same, or else the estimate from the spread of replicates, if there are any.
  std::optional<double> directSigma() const;
  std::variant<double, NoiseSource> noiseSource() const;

  bool hasEqualNoise() const { return offsets_.empty(); }
  /// The log of this row's noise variance over the median one.
  double offset(int row) const { return offsets_.empty() ? 0 : offsets_[row]; }
  double relativeNoise(int row) const {
    return offsets_.empty() ? averaging_ : averaging_ * se_[row] / *knownSigma_;
  }
  /// log(prior variance / variance of an average) at u = 1, for a row whose offset is 0.
  double shift(double logTau) const { return 2 * logTau + logReplicates_; }

  /// The log density of the data, less the sum of the log densities of the standardised averages.
  double logRemainder(double logSigma) const;

  /// The log evidence for every mean being `center`, on the same footing as that of a prior.
  double logEvidenceOfNone(double center) const;
  /// Against that, for one mean, any with equal chance, being N(center, 16 times its noise variance).
  double logBayesFactorOfOne(double center) const;

  /// Throws if a row is too far from the centre, or if the posterior of an estimated sigma would be improper.
  void requireFittable(double center, const ProfiledMixing& prior) const;

 private:
  void readStandardErrors(const std::vector<double>& se);
  /// Of all observations about `center`, each scaled to the median standard error.
  double rootSumOfSquares(double center) const;

  const Matrix& y_;
  std::span<const double> se_;
  std::vector<double> averages_;
  std::vector<double> offsets_;
  std::optional<double> knownSigma_;
  double averaging_ = 1;
  double logReplicates_ = 0;
  double offsetSum_ = 0;
  /// Of replicates about their averages, each row's scaled to the median standard error.
  double withinSquares_ = 0;
};

}  // namespace farrier::means
