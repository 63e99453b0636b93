#include "families/curves.hpp"

#include "families/calibration.hpp"
#include "families/catalogue.hpp"
#include "families/classes.hpp"
#include "families/partial_likelihood.hpp"
#include "numerics/moments.hpp"
#include "numerics/ordering.hpp"
#include "numerics/slices.hpp"

namespace farrier {
namespace {

constexpr double z95 = 1.959964;
constexpr int mostPoints = 200;

/// What was predicted of each row and what was seen, and how often the row counts.
struct Pairs {
  std::vector<double> predicted, observed, weights;
};

double total(Values values) { return std::accumulate(values.begin(), values.end(), 0.0); }

/// The rows that count, in at most `count` groups of about equal weight, from the lowest values up. Equal
/// values stay together.
std::vector<std::vector<int>> groupsBy(Values values, Values weights, int count) {
  std::vector<int> order = largestFirst(values, static_cast<int>(values.size()));
  std::ranges::reverse(order);
  const double size = total(weights) / count;
  std::vector<std::vector<int>> groups;
  double passed = 0;
  double end = 0;
  for (const int row : order) {
    if (weights[row] == 0) continue;
    const double middle = passed + weights[row] / 2;
    if (groups.empty() || (middle > end && values[row] != values[groups.back().back()])) {
      groups.emplace_back();
      end = size * std::ceil(middle / size);
    }
    groups.back().push_back(row);
    passed += weights[row];
  }
  return groups;
}

std::vector<std::vector<int>> calibrationGroups(const Pairs& pairs) {
  return groupsBy(pairs.predicted, pairs.weights,
                  static_cast<int>(std::clamp(total(pairs.weights) / 20, 2.0, 10.0)));
}

double meanIn(const std::vector<int>& rows, const std::vector<double>& values, const Pairs& pairs) {
  return average(selectEntries(values, rows), selectEntries(pairs.weights, rows));
}

void addPoint(CalibrationCurve& curve, double predicted, double observed, double centre, double reach) {
  curve.predicted.push_back(predicted);
  curve.observed.push_back(observed);
  curve.lower.push_back(std::min(centre - reach, observed));
  curve.upper.push_back(std::max(centre + reach, observed));
}

/// With Wilson's interval.
void addShare(CalibrationCurve& curve, double predicted, double share, double count) {
  const double pull = square(z95) / count;
  addPoint(curve, predicted, share, (share + pull / 2) / (1 + pull),
           std::sqrt(pull * (share * (1 - share) + pull / 4)) / (1 + pull));
}

CalibrationCurve calibrationOf(const Pairs& pairs, bool areShares) {
  CalibrationCurve curve;
  for (const std::vector<int>& rows : calibrationGroups(pairs)) {
    const double predicted = meanIn(rows, pairs.predicted, pairs);
    const double observed = meanIn(rows, pairs.observed, pairs);
    const double count = total(selectEntries(pairs.weights, rows));
    if (areShares) {
      addShare(curve, predicted, observed, count);
      continue;
    }
    double norm = 0;
    for (const int row : rows) {
      norm = std::hypot(norm, std::sqrt(pairs.weights[row]) *
                                  (pairs.observed[row] - observed - (pairs.predicted[row] - predicted)));
    }
    addPoint(curve, predicted, observed, observed, z95 * norm / std::sqrt(count * std::max(count - 1, 1.0)));
  }
  return curve;
}

RocCurve rocOf(const Pairs& pairs) {
  std::vector<std::vector<int>> groups = groupsBy(pairs.predicted, pairs.weights, mostPoints);
  std::ranges::reverse(groups);
  RocCurve curve{{0}, {0}};
  for (const std::vector<int>& rows : groups) {
    const double count = total(selectEntries(pairs.weights, rows));
    const double share = meanIn(rows, pairs.observed, pairs);
    curve.truePositiveRate.push_back(curve.truePositiveRate.back() + count * share);
    curve.falsePositiveRate.push_back(curve.falsePositiveRate.back() + count * (1 - share));
  }
  for (std::vector<double>* rates : {&curve.truePositiveRate, &curve.falsePositiveRate}) {
    for (double& rate : *rates) rate /= rates->back();
  }
  return curve;
}

/// Up to `horizon`. Steps so small that they would not show are joined to the next.
SurvivalCurve kaplanMeier(const Outcome& all, const std::vector<int>& rows, double horizon) {
  Outcome outcome = selectRows(all, rows);
  outcome.strata = {};
  const RiskSets sets(outcome);
  SurvivalCurve curve{.rows = outcome.totalWeight()};
  double atRisk = outcome.start.empty() ? curve.rows : 0;
  double survival = 1;
  double shown = 1;
  double time = 0;
  for (auto moment = sets.moments.rbegin(); moment != sets.moments.rend() && moment->time <= horizon;
       ++moment) {
    time = moment->time;
    curve.events += moment->events;
    if (moment->events > 0) survival *= std::max(1 - moment->events / atRisk, 0.0);
    for (const int row : sets.enteringAt(*moment)) atRisk += outcome.weight(row);
    for (const int row : sets.rowsOf(*moment)) atRisk -= outcome.weight(row);
    if (shown - survival < 1.0 / mostPoints) continue;
    curve.times.push_back(time);
    curve.survival.push_back(shown = survival);
  }
  if (curve.times.empty() || curve.times.back() < time) {
    curve.times.push_back(time);
    curve.survival.push_back(survival);
  }
  return curve;
}

/// Risk is predicted to the time of the middle event, by Breslow's baseline under the held-out hazards.
AccuracyCurves curvesOfTimes(const Outcome& outcome, Pairs pairs) {
  AccuracyCurves curves{.riskGroups = std::vector<SurvivalCurve>{}};
  for (const std::vector<int>& rows : groupsBy(pairs.predicted, pairs.weights, 3))
    curves.riskGroups->push_back(kaplanMeier(outcome, rows, infinity));

  std::vector<double> events = pairs.weights;
  std::vector<double> eta;
  for (int i = 0; i < outcome.rows(); ++i) {
    events[i] *= outcome.status[i];
    eta.push_back(logOfChance(pairs.predicted[i]));
  }
  const double time = outcome.y[groupsBy(outcome.y, events, 2)[0].back()];
  const PartialLikelihood likelihood(outcome);
  const std::vector<double> logHazards = likelihood.logCumulativeHazards(eta);
  std::vector<double> byThen(std::max(outcome.strata.count(), 1), -infinity);
  for (std::size_t m = 0; m < logHazards.size(); ++m) {
    const Moment& moment = likelihood.riskSets().moments[m];
    if (moment.time <= time) byThen[moment.stratum] = std::max(byThen[moment.stratum], logHazards[m]);
  }
  for (int i = 0; i < outcome.rows(); ++i)
    pairs.predicted[i] =
        -std::expm1(-std::exp(eta[i] + byThen[byThen.size() > 1 ? outcome.strata.ofRow[i] : 0]));
  curves.calibration.time = time;
  for (const std::vector<int>& rows : calibrationGroups(pairs)) {
    // The interval counts only the rows whose state at that time is known.
    double known = 0;
    for (const int row : rows) known += outcome.y[row] >= time ? pairs.weights[row] : events[row];
    addShare(curves.calibration, meanIn(rows, pairs.predicted, pairs),
             1 - kaplanMeier(outcome, rows, time).survival.back(), std::max(known, 1.0));
  }
  return curves;
}

}  // namespace

AccuracyCurves curvesOf(const HeldOut& heldOut) {
  const Outcome& outcome = heldOut.outcome;
  const OutcomeKind kind = definitionOf(outcome.family).traits.kind;
  Pairs pairs{{heldOut.mean.begin(), heldOut.mean.end()}};
  for (int i = 0; i < outcome.rows(); ++i) {
    pairs.observed.push_back(outcome.y[i] / outcome.trialsAt(i));
    pairs.weights.push_back(outcome.weight(i) * outcome.trialsAt(i));
    if (!heldOut.probabilities) continue;
    const int likeliest = likeliestClass(*heldOut.probabilities, i);
    pairs.predicted[i] = (*heldOut.probabilities)(i, likeliest);
    pairs.observed[i] = outcome.y[i] == likeliest ? 1 : 0;
  }
  if (kind == OutcomeKind::time) return curvesOfTimes(outcome, std::move(pairs));
  AccuracyCurves curves{calibrationOf(pairs, kind != OutcomeKind::measurement && kind != OutcomeKind::count)};
  if (kind == OutcomeKind::successes) curves.roc = rocOf(pairs);
  return curves;
}

}  // namespace farrier
