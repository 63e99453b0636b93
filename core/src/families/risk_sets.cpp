#include "families/risk_sets.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>
#include <utility>

#include "numerics/ordering.hpp"
#include "numerics/scalar.hpp"

namespace farrier {
namespace {

/// Efron's rule takes tied events one by one. More than this are taken in so many equal parts.
constexpr double mostTiedSteps = 1000;
/// A risk further above the present unit than this becomes the unit.
constexpr double largestLogRisk = 80;

}  // namespace

RiskSets::RiskSets(const Outcome& outcome) : order(indicesUpTo(outcome.rows())) {
  const auto stratumOf = [&](int row) {
    return outcome.strata.ofRow.empty() ? 0 : outcome.strata.ofRow[row];
  };
  std::ranges::sort(order, {}, [&](int row) { return std::tuple(stratumOf(row), -outcome.y[row], row); });
  for (int place = 0; place < outcome.rows(); ++place) {
    const int row = order[place];
    const bool isLatest = moments.empty() || moments.back().stratum != stratumOf(row);
    if (isLatest || moments.back().time != outcome.y[row])
      moments.push_back({place, place, stratumOf(row), outcome.y[row], 0, isLatest});
    ++moments.back().end;
    moments.back().events += outcome.weight(row) * outcome.status[row];
  }
}

PartialLikelihood::PartialLikelihood(const Outcome& outcome)
    : outcome_(outcome), sets_(outcome), risks_(outcome.rows()), sums_(sets_.moments.size()) {}

double PartialLikelihood::value(Values eta, Values /*own*/) const {
  double sum = 0;
  double atRisk = 0;
  double scale = 0;
  // One logarithm serves many moments with a single event.
  double product = 1;
  for (std::size_t m = 0; m < sums_.size(); ++m) {
    const Moment& moment = sets_.moments[m];
    if (moment.isLatest) atRisk = 0;
    double ofEvents = 0;
    for (const int row : sets_.rowsOf(moment)) {
      if (atRisk == 0 || eta[row] > scale + largestLogRisk) {
        const double units = atRisk == 0 ? 0 : std::exp(scale - eta[row]);
        atRisk *= units;
        ofEvents *= units;
        for (int place = moment.begin; sets_.order[place] != row; ++place)
          risks_[sets_.order[place]] *= units;
        scale = eta[row];
      }
      atRisk += risks_[row] = outcome_.weight(row) * std::exp(eta[row] - scale);
      ofEvents += outcome_.status[row] * risks_[row];
    }

    sums_[m] = {scale, 0, 0, 0, 0};
    if (moment.events == 0) continue;
    for (const int row : sets_.rowsOf(moment))
      sum += outcome_.status[row] * outcome_.weight(row) * (eta[row] - scale);
    if (moment.events == 1) {
      sums_[m].squares = square(sums_[m].hazard = 1 / atRisk);
      if ((product *= atRisk) > 1e200 || product < 1e-200) sum -= std::log(std::exchange(product, 1));
    } else {
      sum -= addTiedEvents(moment.events, atRisk, ofEvents, sums_[m]);
    }
  }
  return sum - std::log(product);
}

double PartialLikelihood::addTiedEvents(double events, double atRisk, double ofEvents, Sums& sums) const {
  const int steps =
      outcome_.ties == Ties::efron ? static_cast<int>(std::min(std::ceil(events), mostTiedSteps)) : 1;
  const double weight = events / steps;
  double logs = 0;
  for (int step = 0; step < steps; ++step) {
    const double gone = static_cast<double>(step) / steps;
    const double inverse = 1 / (atRisk - gone * ofEvents);
    logs -= weight * std::log(inverse);
    sums.hazard += weight * inverse;
    sums.squares += weight * square(inverse);
    sums.spared += weight * inverse * gone;
    sums.sparedSquares += weight * square(inverse) * gone * (2 - gone);
  }
  return logs;
}

void PartialLikelihood::cumulate() const {
  for (std::size_t m = sums_.size() - 1; m-- > 0;) {
    if (sets_.moments[m + 1].isLatest) continue;
    const Sums& earlier = sums_[m + 1];
    const double units = earlier.scale != sums_[m].scale ? std::exp(sums_[m].scale - earlier.scale) : 1;
    sums_[m].hazard += units * earlier.hazard;
    sums_[m].squares += square(units) * earlier.squares;
  }
}

double PartialLikelihood::expand(Values eta, Values own, std::span<double> score,
                                 std::span<double> curvature) const {
  const double sum = value(eta, own);
  cumulate();
  for (std::size_t m = 0; m < sums_.size(); ++m) {
    const Sums& sums = sums_[m];
    for (const int row : sets_.rowsOf(sets_.moments[m])) {
      const double status = outcome_.status[row];
      const double expected = risks_[row] * (sums.hazard - status * sums.spared);
      score[row] = outcome_.weight(row) * status - expected;
      // A row that counts twice is two rows, each with half of its risk.
      const double ofItself = square(risks_[row]) / std::max(outcome_.weight(row), 1.0);
      curvature[row] = std::max(expected - ofItself * (sums.squares - status * sums.sparedSquares), 0.0);
    }
  }
  return sum;
}

std::vector<double> PartialLikelihood::logCumulativeHazards(Values eta) const {
  value(eta, {});
  std::vector<double> logs(sums_.size());
  for (std::size_t m = sums_.size(); m-- > 0;) {
    const bool isEarliest = m + 1 == sums_.size() || sets_.moments[m + 1].isLatest;
    logs[m] = logSum(isEarliest ? -infinity : logs[m + 1], std::log(sums_[m].hazard) - sums_[m].scale);
  }
  return logs;
}

}  // namespace farrier
