#include "model/hazards.hpp"

#include <algorithm>
#include <cmath>

#include "families/partial_likelihood.hpp"
#include "model/draws.hpp"
#include "numerics/scalar.hpp"
#include "numerics/slices.hpp"
#include "support/checks.hpp"

namespace farrier {
namespace {

/// A curve with more event times keeps this many, evenly spaced among them. It then lags by at most one part
/// in so many of its events.
constexpr int mostSteps = 500;

/// For each stratum, the moments at which its saved curve steps, the earliest first.
std::vector<std::vector<int>> savedMoments(const RiskSets& sets, int strata) {
  std::vector<std::vector<int>> saved(strata);
  for (int m = static_cast<int>(sets.moments.size()) - 1; m >= 0; --m) {
    if (sets.moments[m].events > 0) saved[sets.moments[m].stratum].push_back(m);
  }
  for (std::vector<int>& moments : saved) {
    const std::size_t count = moments.size();
    if (count <= mostSteps) continue;
    for (std::size_t k = 0; k < mostSteps; ++k) moments[k] = moments[(k + 1) * count / mostSteps - 1];
    moments.resize(mostSteps);
  }
  return saved;
}

/// Moments are numbered from the latest.
std::vector<double> eventsUpToEach(const RiskSets& sets, const std::vector<int>& saved) {
  int m = saved[0];
  while (m + 1 < std::ssize(sets.moments) && !sets.moments[m + 1].isLatest) ++m;
  std::vector<double> events;
  for (const int last : saved) {
    for (events.push_back(0); m >= last; --m) events.back() += sets.moments[m].events;
  }
  return events;
}

}  // namespace

std::vector<BaselineHazard> baselineHazards(const Outcome& outcome, Values meanEta, int draws,
                                            const std::function<std::vector<double>(int)>& etaOfDraw) {
  const PartialLikelihood likelihood(outcome);
  const RiskSets& sets = likelihood.riskSets();
  std::vector<BaselineHazard> hazards(std::max(outcome.strata.count(), 1));
  const auto saved = savedMoments(sets, static_cast<int>(hazards.size()));
  for (const Moment& moment : sets.moments) {
    if (moment.isLatest) hazards[moment.stratum].lastTime = moment.time;
  }

  std::vector<Matrix> drawn;
  for (const std::vector<int>& moments : saved)
    drawn.push_back(Matrix::zeros(draws, static_cast<int>(moments.size())));
  for (int s = 0; s < draws; ++s) {
    const std::vector<double> logs = likelihood.logCumulativeHazards(etaOfDraw(s));
    for (std::size_t k = 0; k < saved.size(); ++k) {
      for (int step = 0; step < drawn[k].columns; ++step) drawn[k](s, step) = logs[saved[k][step]];
    }
  }
  const std::vector<double> atMean = likelihood.logCumulativeHazards(meanEta);
  for (std::size_t k = 0; k < hazards.size(); ++k) {
    BaselineHazard& hazard = hazards[k];
    if (outcome.strata.count() > 0) hazard.stratum = outcome.strata.names[k];
    for (const int m : saved[k]) hazard.times.push_back(sets.moments[m].time);
    hazard.logCumulative = selectEntries(atMean, saved[k]);
    if (draws == 0 || saved[k].empty()) continue;
    hazard.events = eventsUpToEach(sets, saved[k]);
    hazard.draws.emplace();
    for (int step = 0; step < drawn[k].columns; ++step)
      appendParameter(*hazard.draws, columnOf(drawn[k], step));
  }
  return hazards;
}

}  // namespace farrier
