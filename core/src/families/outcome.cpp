#include "families/outcome.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <tuple>

#include "data/columns.hpp"
#include "families/catalogue.hpp"
#include "numerics/moments.hpp"
#include "numerics/ordering.hpp"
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

Grouping groupingOf(std::string_view option, const Labels& labels, int rows) {
  requireOnePerRow(option, labels.size(), rows);
  Grouping grouping;
  std::map<std::string_view, int> places;
  for (const std::string& label : labels) {
    const auto [place, isNew] = places.emplace(label, grouping.count());
    if (isNew) grouping.names.push_back(label);
    grouping.ofRow.push_back(place->second);
  }
  return grouping;
}

/// A subject's rows stay together. Otherwise the first grouping's clusters do, or those of any that holds
/// them.
Grouping unitsOf(const GivenOutcome& given, const Outcome& outcome) {
  Grouping units = given.subject ? groupingOf("subject", *given.subject, outcome.rows()) : Grouping();
  for (const RandomEffects& grouping : outcome.groupings) {
    const bool leavesEnough = grouping.clusters.count() >= 5;
    if (units.count() == 0 || (leavesEnough && parentsOf(units, grouping.clusters)))
      units = grouping.clusters;
  }
  return units;
}

void requireSpellsInOrder(const Outcome& outcome, const Labels* subject) {
  for (int i = 0; i < std::ssize(outcome.start); ++i) {
    if (!(outcome.start[i] >= 0 && outcome.start[i] < outcome.y[i]))
      refuseEntry("start", i, phrase("at least 0 and before its stop, which is {}", outcome.y[i]),
                  outcome.start[i]);
  }
  if (!subject || outcome.start.empty()) return;
  const auto keyOf = [&](int row) {
    return std::tuple(std::string_view((*subject)[row]),
                      outcome.strata.count() > 0 ? outcome.strata.ofRow[row] : 0);
  };
  std::vector<int> order = indicesUpTo(outcome.rows());
  std::ranges::sort(order, {}, [&](int row) { return std::tuple(keyOf(row), outcome.start[row], row); });
  for (std::size_t k = 1; k < order.size(); ++k) {
    const int row = order[k];
    if (keyOf(row) != keyOf(order[k - 1]) || outcome.start[row] >= outcome.y[order[k - 1]]) continue;
    refuseEntry(
        "start", row,
        phrase("at least {}, where another spell of \"{}\" ends", outcome.y[order[k - 1]], (*subject)[row]),
        outcome.start[row]);
  }
}

void refuseForeignOptions(const GivenOutcome& given) {
  const std::array<std::pair<const char*, bool>, 7> options{
      {{"offset", given.offset.has_value()},
       {"trials", given.trials.has_value()},
       {"status", given.status.has_value()},
       {"strata", given.strata.has_value()},
       {"cluster", given.cluster || !given.groupings.empty()},
       {"start", given.start.has_value()},
       {"ties", given.ties.has_value()}}};
  for (const auto& [option, isGiven] : options) {
    if (isGiven) requireTaken(given.family, option);
  }
}

}  // namespace

std::optional<std::vector<int>> parentsOf(const Grouping& fine, const Grouping& coarse) {
  std::vector<int> parents(fine.count(), -1);
  for (std::size_t i = 0; i < fine.ofRow.size(); ++i) {
    int& parent = parents[fine.ofRow[i]];
    if (parent >= 0 && parent != coarse.ofRow[i]) return std::nullopt;
    parent = coarse.ofRow[i];
  }
  return parents;
}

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
                  .strata = given.strata ? groupingOf("strata", *given.strata, rows) : Grouping(),
                  .start = perRow("start", given.start, rows),
                  .ties = given.ties.value_or(Ties::efron)};
  if (given.cluster) outcome.groupings.push_back({groupingOf("cluster", *given.cluster, rows)});
  for (const ClusterTerm& term : given.groupings)
    outcome.groupings.push_back({groupingOf("groupings", term.labels, rows), term.name});
  outcome.units = unitsOf(given, outcome);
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
  requireSpellsInOrder(outcome, given.subject);
  return outcome;
}

Outcome selectRows(const Outcome& outcome, std::span<const int> rows) {
  Outcome selected = outcome;
  const auto keep = [&](auto&... lists) {
    ((lists = lists.empty() ? lists : selectEntries(lists, rows)), ...);
  };
  keep(selected.y, selected.offset, selected.weights, selected.trials, selected.status, selected.strata.ofRow,
       selected.start, selected.units.ofRow);
  for (RandomEffects& grouping : selected.groupings) {
    keep(grouping.clusters.ofRow);
    grouping.slopes = selectRows(grouping.slopes, rows);
  }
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
