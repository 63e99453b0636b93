#pragma once

#include "families/risk_sets.hpp"
#include "numerics/random.hpp"

namespace farrier {

/// Cox's partial likelihood. Nearly all of a fit's time is spent here, so it works in flat passes over lists
/// that are in the order of the risk sets.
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
  struct Place {
    /// The weight of the row, and that of its event. At its start, its weight and its share are negative.
    double weight, event;
    /// A row that counts twice is two rows, each with this share of its risk.
    double share;
    /// Its risk is in units of exp(scale), so that none overflows and no S underflows. `carry` turns the
    /// last place's units into these, and is 0 where a stratum starts.
    double scale, carry;
    /// S, the risk of this row and all before it.
    double atRisk;
    /// In a moment's last place: over its events, the sums of 1 / S and 1 / S^2.
    double hazard, squares;
    /// Under Efron's rule a row with a tied event is only partly at risk, and is spared so much of each sum.
    double spared, sparedSquares;
    bool endsEvents;
  };

  /// Leaves in `risks_` the log of each risk, in its units.
  void chooseScales(Values eta) const;
  bool isPrecise() const;
  /// Returns the sum of log S over them.
  double addTiedEvents(const Moment& moment) const;

  Ties ties_;
  RiskSets sets_;
  bool hasEntries_;
  std::vector<Moment> withEvents_;
  /// Each place's `event`, side by side.
  std::vector<double> events_;
  mutable std::vector<Place> places_;
  mutable std::vector<double> risks_;
  /// Whether `places_` has scales that were chosen for one eta, and may not suit the next.
  mutable bool isRescaled_ = true;
};

}  // namespace farrier
