#pragma once

#include <span>
#include <vector>

#include "designs/correlations.hpp"
#include "farrier/prior.hpp"
#include "numerics/random.hpp"

// How heavy the prior's tail should be is learnt before the chains start, by maximum likelihood. A chain
// could not learn it: given a million local scales, the tail can hardly move. So a pilot runs Gibbs sweeps
// under a mixture of normals that stands for the prior. Each variant shows its z-score against the residual
// of all the others, and the tail and tau that best explain those z-scores are used for the next sweep.

namespace farrier::genome {

/// From the horseshoe's to one that is nearly a Laplace prior's.
inline constexpr double heaviestTail = 0.5;
inline constexpr double lightestTail = 3;

/// The local scale is half-t, with twice `tail` degrees of freedom.
Prior priorWithTail(double tail);

/// One block's part.
class Pilot {
 public:
  /// `gram` and `xty` must outlive it.
  Pilot(const NarrowGram& gram, std::span<const double> xty, Random random);

  /// Adds what it sees to `histogram`, which starts empty.
  void sweep(std::span<const double> weights, std::vector<double>& histogram);

 private:
  CorrelationDesign design_;
  std::vector<double> effects_;
  Random random_;
};

/// The job's part.
class ShapeSearch {
 public:
  static constexpr int sweeps = 40;

  explicit ShapeSearch(double tauScale);

  /// For the next sweep.
  std::vector<double> weights() const;
  void learnFrom(std::span<const double> histogram);
  int done() const { return done_; }

  /// Averages over the last sweeps.
  double tail() const;
  double tau() const;

 private:
  static constexpr int averaged = 15;

  double tauScale_;
  double logTau_;
  double logTail_;
  int done_ = 0;
  double sumOfLogTaus_ = 0;
  double sumOfLogTails_ = 0;
};

}  // namespace farrier::genome
