#include <algorithm>
#include <array>

#include "accuracy/check_panels.hpp"
#include "families/risk_sets.hpp"
#include "numerics/slices.hpp"

namespace farrier {
namespace {

constexpr int hazardGroups = 3;
using GroupRisks = std::array<double, hazardGroups>;

/// Under Efron's rule, `gone` is the share of the moment's own events that are no longer at risk.
int groupOfEvent(GroupRisks risks, const GroupRisks& ofEvents, double gone, Random& random) {
  for (int g = 0; g < hazardGroups; ++g) risks[g] += (g > 0 ? risks[g - 1] : 0) - gone * ofEvents[g];
  return binOf(std::span(risks).first(hazardGroups - 1), random.uniform() * risks.back());
}

}  // namespace

BinCounts tallyOfEvents(const CheckedRows& rows, Random& random) {
  const Outcome& outcome = rows.outcome;
  std::vector<double> eventTimes;
  for (int i = 0; i < outcome.rows(); ++i) {
    if (outcome.status[i] == 1) eventTimes.push_back(outcome.y[i]);
  }
  const std::vector<double> halfway = equalCuts(eventTimes, 2);
  Labels labels;
  for (const char* period : halfway.empty() ? std::vector{""} : std::vector{", early", ", late"}) {
    for (const std::string hazard : {"low", "middle", "high"}) labels.push_back(hazard + period);
  }
  BinCounts tally("Events", "Predicted hazard, and period", labels,
                  "an effect may be curved, or may change over time", rows.eta.columns);

  const RiskSets sets(outcome);
  for (int s = 0; s < rows.eta.columns; ++s) {
    const Values eta = columnOf(rows.eta, s);
    const double greatest = std::ranges::max(eta);
    const std::vector<double> cuts = equalCuts(copyOf(eta), hazardGroups);
    GroupRisks atRisk{};
    for (const Moment& moment : sets.moments) {
      if (moment.isLatest) atRisk = {};
      GroupRisks ofEvents{};
      const int firstBin = hazardGroups * binOf(halfway, moment.time);
      const auto riskOf = [&](int row) { return std::exp(std::max(eta[row] - greatest, -600.0)); };
      for (const int row : sets.enteringAt(moment)) atRisk[binOf(cuts, eta[row])] -= riskOf(row);
      for (const int row : sets.rowsOf(moment)) {
        const int group = binOf(cuts, eta[row]);
        const double risk = riskOf(row);
        atRisk[group] += risk;
        ofEvents[group] += outcome.status[row] * risk;
        tally.observed(s, firstBin + group) += outcome.status[row];
      }
      for (int event = 0; event < moment.events; ++event) {
        const double gone = outcome.ties == Ties::efron ? event / moment.events : 0;
        ++tally.simulated(s, firstBin + groupOfEvent(atRisk, ofEvents, gone, random));
      }
    }
  }
  return tally;
}

}  // namespace farrier
