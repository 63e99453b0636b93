#include "families/outcome.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

#include "data/columns.hpp"
#include "families/catalogue.hpp"
#include "numerics/moments.hpp"
#include "numerics/slices.hpp"
#include "support/checks.hpp"

namespace farrier {
namespace {

/// With less, there is not the weight of the three rows that a fit needs.
constexpr double leastTotalWeight = 3;

std::vector<double> perRow(std::string_view option, const std::optional<std::vector<double>>& given,
                           int rows) {
  if (!given) return {};
  requireOnePerRow(option, given->size(), rows);
  requireData(option, *given);
  return *given;
}

Grouping groupingOf(std::string_view option, const std::optional<Labels>& labels, int rows) {
  if (!labels) return {};
  requireOnePerRow(option, labels->size(), rows);
  Grouping grouping;
  std::map<std::string_view, int> places;
  for (const std::string& label : *labels) {
    const auto [place, isNew] = places.emplace(label, grouping.count());
    if (isNew) grouping.names.push_back(label);
    grouping.ofRow.push_back(place->second);
  }
  return grouping;
}

void refuseForeignOptions(const GivenOutcome& given) {
  const std::array<std::pair<const char*, bool>, 6> options{{{"offset", given.offset.has_value()},
                                                             {"trials", given.trials.has_value()},
                                                             {"status", given.status.has_value()},
                                                             {"strata", given.strata.has_value()},
                                                             {"cluster", given.cluster.has_value()},
                                                             {"ties", given.ties.has_value()}}};
  for (const auto& [option, isGiven] : options) {
    if (isGiven) requireTaken(given.family, option);
  }
}

}  // namespace

double Outcome::totalWeight() const {
  return weights.empty() ? rows() : std::accumulate(weights.begin(), weights.end(), 0.0);
}

bool isCount(double value) { return value >= 0 && value <= 1e15 && value == std::floor(value); }

void requireEach(std::string_view option, std::span<const double> values, const Message& rule,
                 bool (*valid)(double)) {
  const auto bad = std::ranges::find_if_not(values, valid);
  if (bad != values.end()) refuseEntry(option, static_cast<int>(bad - values.begin()), rule, *bad);
}

void requireOnePerRow(std::string_view option, std::size_t length, int rows) {
  if (length != rows)
    refuse(option, phrase("one value for each of the {} rows of x", rows), std::to_string(length),
           "invalid-data");
}

Outcome checkedOutcome(const GivenOutcome& given, int rows) {
  refuseForeignOptions(given);
  requireValuePerRow(given.y, rows);
  Outcome outcome{.family = given.family,
                  .y = given.y,
                  .offset = perRow("offset", given.offset, rows),
                  .weights = perRow("weights", given.weights, rows),
                  .trials = perRow("trials", given.trials, rows),
                  .status = perRow("status", given.status, rows),
                  .strata = groupingOf("strata", given.strata, rows),
                  .clusters = groupingOf("cluster", given.cluster, rows),
                  .ties = given.ties.value_or(Ties::efron)};
  requireEach("weights", outcome.weights, "from 0 to 1e12",
              [](double weight) { return weight >= 0 && weight <= 1e12; });
  const double counted = rows - static_cast<double>(std::ranges::count(outcome.weights, 0));
  if (std::min(counted, outcome.totalWeight()) < leastTotalWeight) {
    refuse("weights",
           "positive in at least 3 rows and at least 3 in all, since each is how often its row counts",
           show(outcome.totalWeight()) + " over " + show(counted) + " rows", "invalid-data");
  }
  const FamilyDefinition& family = definitionOf(given.family);
  if (!family.traits.hasSigma) {
    requireEach("offset", outcome.offset, "from -100 to 100, as a logarithm is",
                [](double offset) { return std::abs(offset) <= 100; });
  }
  family.check(outcome);
  return outcome;
}

Outcome selectRows(const Outcome& outcome, std::span<const int> rows) {
  Outcome selected = outcome;
  const auto keep = [&](auto&... lists) {
    ((lists = lists.empty() ? lists : selectEntries(lists, rows)), ...);
  };
  keep(selected.y, selected.offset, selected.weights, selected.trials, selected.status, selected.strata.ofRow,
       selected.clusters.ofRow);
  return selected;
}

void dropWeightlessRows(Matrix& x, Outcome& outcome) {
  if (std::ranges::count(outcome.weights, 0) == 0) return;
  std::vector<int> rows;
  for (int i = 0; i < outcome.rows(); ++i) {
    if (outcome.weights[i] > 0) rows.push_back(i);
  }
  x = selectRows(x, rows);
  outcome = selectRows(outcome, rows);
}

}  // namespace farrier
