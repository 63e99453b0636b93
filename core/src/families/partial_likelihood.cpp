#include "families/partial_likelihood.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "numerics/scalar.hpp"
#include "numerics/vectors.hpp"

namespace farrier {
namespace {

/// Efron's rule takes tied events one by one. More than this are taken in so many equal parts.
constexpr double mostTiedSteps = 1000;
/// How far the log of a risk may be from that of its unit.
constexpr double largestLogRisk = 80;

}  // namespace

PartialLikelihood::PartialLikelihood(const Outcome& outcome)
    : ties_(outcome.ties), sets_(outcome), hasEntries_(!outcome.start.empty()), risks_(sets_.order.size()) {
  for (const Moment& moment : sets_.moments) {
    for (int p = moment.begin; p < moment.end; ++p) {
      const int row = sets_.order[p];
      const double weight = outcome.weight(row);
      const double sign = p < moment.firstEntry ? 1 : -1;
      places_.push_back(
          {sign * weight, sign > 0 ? weight * outcome.status[row] : 0, sign / std::max(weight, 1.0)});
    }
    if ((places_.back().endsEvents = moment.events > 0)) withEvents_.push_back(moment);
  }
  for (const Place& place : places_) events_.push_back(place.event);
}

void PartialLikelihood::chooseScales(Values eta) const {
  bool isWide = false;
  for (std::size_t p = 0; p < risks_.size(); ++p) {
    risks_[p] = eta[sets_.order[p]];
    isWide |= std::abs(risks_[p]) > largestLogRisk;
  }
  // Nearly always, 1 serves as every unit.
  if (!std::exchange(isRescaled_, isWide) && !isWide) return;
  double scale = 0;
  for (const Moment& moment : sets_.moments) {
    const double last = scale;
    const double highest = *std::max_element(risks_.begin() + moment.begin, risks_.begin() + moment.end);
    if (isWide && (moment.isLatest || highest > scale + largestLogRisk)) scale = highest;
    for (int p = moment.begin; p < moment.end; ++p) {
      risks_[p] -= places_[p].scale = scale;
      places_[p].carry = 1;
    }
    places_[moment.begin].carry = moment.isLatest ? 0 : std::exp(last - scale);
  }
}

double PartialLikelihood::value(Values eta, Values /*own*/) const {
  chooseScales(eta);
  double sum = dot(events_, risks_);
  exponentiate(risks_);
  double atRisk = 0;
  for (std::size_t p = 0; p < risks_.size(); ++p) {
    Place& place = places_[p];
    risks_[p] *= place.weight;
    place.atRisk = atRisk = place.carry * atRisk + risks_[p];
  }
  if (hasEntries_ && !isPrecise()) return -infinity;
  // One logarithm serves many moments with a single event.
  double product = 1;
  for (const Moment& moment : withEvents_) {
    if (moment.events != 1) {
      sum -= addTiedEvents(moment);
      continue;
    }
    Place& last = places_[moment.end - 1];
    last.squares = square(last.hazard = 1 / last.atRisk);
    if ((product *= last.atRisk) > 1e200 || product < 1e-200) sum -= std::log(std::exchange(product, 1));
  }
  return sum - std::log(product);
}

// Rows that enter late are subtracted from S. Where their risks are a billion times the rest, too little is
// left, and such a point is given no likelihood.
bool PartialLikelihood::isPrecise() const {
  double passed = 0;
  for (std::size_t p = 0; p < risks_.size(); ++p) {
    passed = places_[p].carry * passed + std::abs(risks_[p]);
    if (places_[p].endsEvents && !(places_[p].atRisk > 1e-10 * passed)) return false;
  }
  return true;
}

double PartialLikelihood::addTiedEvents(const Moment& moment) const {
  const int steps =
      ties_ == Ties::efron ? static_cast<int>(std::min(std::ceil(moment.events), mostTiedSteps)) : 1;
  const double weight = moment.events / steps;
  double ofEvents = 0;
  for (int p = moment.begin; p < moment.end; ++p) ofEvents += places_[p].event > 0 ? risks_[p] : 0;
  Place& last = places_[moment.end - 1];
  last.hazard = last.squares = 0;
  double logs = 0;
  double spared = 0;
  double sparedSquares = 0;
  for (int step = 0; step < steps; ++step) {
    const double gone = static_cast<double>(step) / steps;
    const double inverse = 1 / (last.atRisk - gone * ofEvents);
    logs -= weight * std::log(inverse);
    last.hazard += weight * inverse;
    last.squares += weight * square(inverse);
    spared += weight * inverse * gone;
    sparedSquares += weight * square(inverse) * gone * (2 - gone);
  }
  for (int p = moment.begin; p < moment.end; ++p) {
    if (places_[p].event == 0) continue;
    places_[p].spared = spared;
    places_[p].sparedSquares = sparedSquares;
  }
  return logs;
}

double PartialLikelihood::expand(Values eta, Values own, std::span<double> score,
                                 std::span<double> curvature) const {
  const double sum = value(eta, own);
  double hazard = 0;
  double squares = 0;
  for (std::size_t p = risks_.size(); p-- > 0;) {
    const Place& place = places_[p];
    hazard += place.hazard;
    squares += place.squares;
    const int row = sets_.order[p];
    const double risk = risks_[p];
    const double expected = risk * (hazard - place.spared);
    const double bend = expected - place.share * square(risk) * (squares - place.sparedSquares);
    // A row's entry is met before its end, and has the negative of its part in the earlier events.
    const bool hasEntered = hasEntries_ && place.share > 0;
    score[row] = place.event - expected + (hasEntered ? score[row] : 0);
    curvature[row] = place.share < 0 ? bend : std::max(bend + (hasEntered ? curvature[row] : 0), 0.0);
    hazard *= place.carry;
    squares *= square(place.carry);
  }
  return sum;
}

std::vector<double> PartialLikelihood::logCumulativeHazards(Values eta) const {
  value(eta, {});
  std::vector<double> logs(sets_.moments.size());
  for (std::size_t m = logs.size(); m-- > 0;) {
    const bool isEarliest = m + 1 == logs.size() || sets_.moments[m + 1].isLatest;
    const Place& last = places_[sets_.moments[m].end - 1];
    logs[m] = logSum(isEarliest ? -infinity : logs[m + 1], std::log(last.hazard) - last.scale);
  }
  return logs;
}

}  // namespace farrier
