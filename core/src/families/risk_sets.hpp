#pragma once

#include "families/likelihood.hpp"

namespace farrier {

/// The rows of a survival outcome that share a stratum and a time.
struct Moment {
  /// Places in the order of `RiskSets`.
  int begin;
  int end;
  int stratum;
  double time;
  /// The weight of the events.
  double events;
  /// Whether it is its stratum's latest, where the rows at risk start to gather.
  bool isLatest;
};

/// Rows sorted once, by stratum and then from the latest time back, so that those at risk at each moment are
/// all that have been passed and a sum over them is a running sum.
struct RiskSets {
  explicit RiskSets(const Outcome& outcome);

  std::span<const int> rowsOf(const Moment& moment) const {
    return std::span(order).subspan(moment.begin, moment.end - moment.begin);
  }

  std::vector<int> order;
  std::vector<Moment> moments;
};

/// Cox's partial likelihood. An evaluation costs one exponential a row.
class PartialLikelihood final : public Likelihood {
 public:
  explicit PartialLikelihood(const Outcome& outcome);

  double value(Values eta, Values own) const override;
  double expand(Values eta, Values own, std::span<double> score, std::span<double> curvature) const override;

  const RiskSets& riskSets() const { return sets_; }
  /// For each moment, the log of its stratum's cumulative hazard at eta = 0: Breslow's estimate, with Efron's
  /// correction if that is the rule for ties.
  std::vector<double> logCumulativeHazards(Values eta) const;

 private:
  /// Over a moment's events, the sums of 1 / S and 1 / S^2, where S is the risk of all who are at risk. Under
  /// Efron's rule those with an event are only partly at risk, and are `spared` that much of each sum.
  struct Sums {
    /// Risks are in units of exp(scale), that of some row at risk, so that none overflows and no S
    /// underflows.
    double scale, hazard, squares, spared, sparedSquares;
  };

  /// Returns the sum of log S over them.
  double addTiedEvents(double events, double atRisk, double ofEvents, Sums& sums) const;
  /// Turns `hazard` and `squares` into sums over the moment and all before it in time.
  void cumulate() const;

  const Outcome& outcome_;
  RiskSets sets_;
  mutable std::vector<double> risks_;
  mutable std::vector<Sums> sums_;
};

}  // namespace farrier
