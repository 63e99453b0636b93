#include "imputation/outcome_features.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "families/catalogue.hpp"

namespace farrier::imputation {
namespace {

constexpr int mostClassFeatures = 20;

/// The Nelson-Aalen estimate at each row's time (White and Royston 2009).
std::vector<double> cumulativeHazards(const Outcome& outcome) {
  struct AtTime {
    double rows = 0;
    double events = 0;
    double hazard = 0;
  };
  std::map<double, AtTime> times;
  for (int i = 0; i < outcome.rows(); ++i) {
    ++times[outcome.y[i]].rows;
    times[outcome.y[i]].events += outcome.status[i];
  }
  for (const double start : outcome.start) --times[start].rows;
  double atRisk = outcome.start.empty() ? outcome.rows() : 0;
  double hazard = 0;
  for (auto& [time, here] : times) {
    here.hazard = hazard += here.events > 0 ? here.events / atRisk : 0;
    atRisk -= here.rows;
  }
  std::vector<double> hazards;
  for (const double time : outcome.y) hazards.push_back(times[time].hazard);
  for (std::size_t i = 0; i < outcome.start.size(); ++i) hazards[i] -= times[outcome.start[i]].hazard;
  return hazards;
}

}  // namespace

Matrix outcomeFeatures(const Outcome& outcome) {
  Matrix features{outcome.rows(), 0, {}};
  const auto add = [&](auto valueAt) {
    for (int i = 0; i < outcome.rows(); ++i) features.values.push_back(valueAt(i));
    ++features.columns;
  };
  const std::vector<double>& y = outcome.y;
  switch (definitionOf(outcome.family).traits.kind) {
    case OutcomeKind::count:
      add([&](int i) { return std::log(y[i] + 0.5) - outcome.offsetAt(i); });
      add([&](int i) { return std::sqrt(y[i]); });
      break;
    case OutcomeKind::time: {
      const std::vector<double> hazards = cumulativeHazards(outcome);
      add([&](int i) { return outcome.status[i] - hazards[i]; });
      add([&](int i) { return hazards[i]; });
      break;
    }
    case OutcomeKind::category:
      for (int k = 1; k < std::min(outcome.classes, mostClassFeatures); ++k)
        add([&](int i) { return y[i] == k; });
      break;
    default:
      add([&](int i) { return y[i] / outcome.trialsAt(i); });
  }
  if (!outcome.offset.empty()) add([&](int i) { return outcome.offset[i]; });
  if (!outcome.weights.empty()) add([&](int i) { return std::sqrt(outcome.weights[i]); });
  if (outcome.groupings.empty()) return features;
  const std::vector<int>& cluster = outcome.units.ofRow;
  std::vector<double> sums(outcome.units.count());
  std::vector<double> sizes(outcome.units.count());
  for (int i = 0; i < outcome.rows(); ++i) {
    sums[cluster[i]] += features(i, 0);
    ++sizes[cluster[i]];
  }
  add([&](int i) { return sums[cluster[i]] / sizes[cluster[i]]; });
  return features;
}

}  // namespace farrier::imputation
