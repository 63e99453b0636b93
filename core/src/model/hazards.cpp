#include "model/hazards.hpp"

#include <algorithm>
#include <cmath>
#include <map>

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

std::vector<int> strataOfRows(const PredictOptions& options) {
  const std::vector<BaselineHazard>& hazards = *options.model.hazards;
  if (!hazards[0].stratum) return std::vector<int>(options.x.rows);
  if (!options.strata)
    refuse("strata", phrase("given with `times`, since each stratum has its own baseline hazard"), "nothing");
  requireOnePerRow("strata", options.strata->size(), options.x.rows);
  std::map<std::string_view, int> places;
  for (int k = 0; k < std::ssize(hazards); ++k) {
    if (hazards[k].stratum) places.emplace(*hazards[k].stratum, k);
  }
  std::vector<int> strata;
  for (const std::string& label : *options.strata) {
    const auto found = places.find(label);
    if (found == places.end())
      refuseThat("strata[" + std::to_string(strata.size()) + ']', "a stratum that the model was fitted to",
                 '"' + label + '"');
    strata.push_back(found->second);
  }
  return strata;
}

Matrix logHazardsAt(const BaselineHazard& hazard, Values times) {
  const Matrix steps = hazard.draws ? unpack(*hazard.draws)
                                    : Matrix{1, static_cast<int>(hazard.times.size()), hazard.logCumulative};
  Matrix logs = Matrix::zeros(steps.rows, static_cast<int>(times.size()));
  for (int t = 0; t < logs.columns; ++t) {
    const int passed =
        static_cast<int>(std::ranges::upper_bound(hazard.times, times[t]) - hazard.times.begin());
    for (int s = 0; s < logs.rows; ++s) logs(s, t) = passed == 0 ? -infinity : steps(s, passed - 1);
  }
  return logs;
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
    hazard.draws.emplace();
    for (int step = 0; step < drawn[k].columns; ++step)
      appendParameter(*hazard.draws, columnOf(drawn[k], step));
  }
  return hazards;
}

SurvivalCurves::SurvivalCurves(const PredictOptions& options, Prediction& prediction)
    : stratumOfRow_(strataOfRows(options)), survival_(prediction.survival.emplace()) {
  const std::vector<double>& times = *options.times;
  const std::vector<BaselineHazard>& hazards = *options.model.hazards;
  requireData("times", times);
  requireEach("times", times, "at least 0", [](double time) { return time >= 0; });
  const double cells = static_cast<double>(times.size()) *
                       std::max<double>(options.x.rows, savedDrawCount * static_cast<double>(hazards.size()));
  if (cells > 5e7)
    refuse("times", "fewer, or be asked of fewer rows", std::to_string(times.size()) + " times", "too-large");
  survival_ = Matrix::zeros(options.x.rows, static_cast<int>(times.size()));
  for (const BaselineHazard& hazard : hazards) logHazards_.push_back(logHazardsAt(hazard, times));

  double followed = infinity;
  for (const int stratum : stratumOfRow_) followed = std::min(followed, hazards[stratum].lastTime);
  if (std::ranges::max(times) <= followed) return;
  prediction.warnings.push_back(
      {"beyond-follow-up", phrase("Some of the `times` are later than {}, beyond which no row was followed. "
                                  "Survival is held at its last value there, which is too hopeful.",
                                  followed)});
}

void SurvivalCurves::predictRow(int row, Values eta) {
  const Matrix& logs = logHazards_[stratumOfRow_[row]];
  for (int t = 0; t < logs.columns; ++t) {
    double sum = 0;
    for (int s = 0; s < std::ssize(eta); ++s) sum += std::exp(-std::exp(eta[s] + logs(s % logs.rows, t)));
    survival_(row, t) = sum / static_cast<double>(eta.size());
  }
}

}  // namespace farrier
