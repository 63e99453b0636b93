#include "model/survival.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "model/draws.hpp"
#include "model/parts.hpp"
#include "numerics/scalar.hpp"
#include "numerics/slices.hpp"
#include "numerics/vectors.hpp"
#include "support/checks.hpp"

namespace farrier {
namespace {

/// Within a step, the causes' hazards are taken to keep their proportions.
constexpr std::size_t stepsPerCause = 40;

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

/// The baseline is uncertain even given the coefficients. Each draw is moved by one normal score times
/// Aalen's standard error of the log.
void addBaselineError(const BaselineHazard& hazard, Values scores, Matrix& steps) {
  // As a share of the square of the cumulative hazard.
  double variance = 0;
  for (int k = 0; k < steps.columns; ++k) {
    const double kept =
        k == 0 ? 0 : std::exp(std::min(hazard.logCumulative[k - 1] - hazard.logCumulative[k], 0.0));
    variance = square(kept) * variance + square(1 - kept) / (hazard.events ? (*hazard.events)[k] : 1);
    addScaled(scores, std::sqrt(variance), columnOf(steps, k));
  }
}

/// `stream` is 0 for no error in the baseline.
Matrix logHazardsAt(const BaselineHazard& hazard, Values times, std::uint32_t stream) {
  Matrix steps = hazard.draws ? unpack(*hazard.draws)
                              : Matrix{1, static_cast<int>(hazard.times.size()), hazard.logCumulative};
  if (stream > 0 && hazard.draws) addBaselineError(hazard, dealtScores(steps.rows, stream), steps);
  Matrix logs = Matrix::zeros(steps.rows, static_cast<int>(times.size()));
  for (int t = 0; t < logs.columns; ++t) {
    const int passed =
        static_cast<int>(std::ranges::upper_bound(hazard.times, times[t]) - hazard.times.begin());
    for (int s = 0; s < logs.rows; ++s) logs(s, t) = passed == 0 ? -infinity : steps(s, passed - 1);
  }
  return logs;
}

}  // namespace

SurvivalDraws::SurvivalDraws(const PredictOptions& options, const Matrix& x, bool useDraws,
                             bool doubtsBaseline)
    : options_(options), doubtsBaseline_(doubtsBaseline), stratumOfRow_(strataOfRows(options)) {
  const std::vector<double>& times = *options.times;
  const Model& model = options.model;
  requireData("times", times);
  requireEach("times", times, "at least 0", [](double time) { return time >= 0; });
  const double cells = static_cast<double>(times.size()) *
                       std::max<double>(x.rows, savedDrawCount * static_cast<double>(model.hazards->size()));
  if (cells > 2e7)
    refuse("times", "fewer, or be asked of fewer rows", std::to_string(times.size()) + " times", "too-large");
  for (std::size_t k = 0; model.competing && k < model.competing->size(); ++k)
    causes_.push_back(modelOfCause(model, (*model.competing)[k]));
  for (const Model& cause : causes_) drawsOfCauses_.emplace_back(cause, options, x, useDraws);
  for (int stratum = 0; stratum < std::ssize(*model.hazards); ++stratum) strata_.push_back(stepsOf(stratum));
}

SurvivalDraws::Steps SurvivalDraws::stepsOf(int stratum) const {
  std::vector hazards{&(*options_.model.hazards)[stratum]};
  for (const Model& cause : causes_) hazards.push_back(&(*cause.hazards)[stratum]);
  std::vector<double> ends = *options_.times;
  const double last = std::ranges::max(ends);
  for (const BaselineHazard* hazard : hazards) {
    const std::vector<double>& times = hazard->times;
    for (std::size_t k = 0; !causes_.empty() && k < times.size() && times[k] < last;
         k += 1 + times.size() / stepsPerCause)
      ends.push_back(times[k]);
  }
  std::ranges::sort(ends);
  Steps steps;
  for (const double time : *options_.times)
    steps.stepOfTime.push_back(static_cast<int>(std::ranges::lower_bound(ends, time) - ends.begin()));
  for (const BaselineHazard* hazard : hazards) {
    // Odd streams from 3, apart from those of gaps and of clusters.
    const auto stream = static_cast<std::uint32_t>(doubtsBaseline_ ? 3 + 2 * steps.logHazards.size() : 0);
    Matrix growth = steps.logHazards.emplace_back(logHazardsAt(*hazard, ends, stream));
    if (causes_.empty()) break;
    for (double& value : growth.values) value = std::exp(value);
    for (int step = growth.columns - 1; step > 0; --step)
      addScaled(columnOf(growth, step - 1), -1, columnOf(growth, step));
    // The baseline's error, or rounding to 16 bits, may leave a step just below 0.
    for (double& value : growth.values) value = std::max(value, 0.0);
    steps.growth.push_back(std::move(growth));
  }
  return steps;
}

void SurvivalDraws::startBlock(const Matrix& rows, int firstRow) {
  firstRow_ = firstRow;
  etaOfCauses_.clear();
  for (const LinearDraws& draws : drawsOfCauses_) etaOfCauses_.push_back(draws.etaOf(rows, firstRow));
}

SurvivalDraws::Chances SurvivalDraws::of(int row, Values eta) const {
  const Steps& steps = strata_[stratumOfRow_[row]];
  const Matrix& logs = steps.logHazards[0];
  Matrix survival = Matrix::zeros(static_cast<int>(eta.size()), logs.columns);
  Matrix incidence = survival;
  std::vector<double> risks(steps.growth.size());
  for (int s = 0; s < survival.rows; ++s) {
    for (std::size_t k = 0; k < risks.size(); ++k)
      risks[k] = std::exp(std::min(k == 0 ? eta[s] : etaOfCauses_[k - 1](s, row - firstRow_), 300.0));
    double left = 1;
    double happened = 0;
    for (int step = 0; step < logs.columns; ++step) {
      const auto hazardOf = [&](std::size_t k) {
        return risks[k] * steps.growth[k](s % steps.growth[k].rows, step);
      };
      double total = 0;
      for (std::size_t k = 0; k < risks.size(); ++k) total += hazardOf(k);
      if (total > 0) {
        const double lost = -left * std::expm1(-total);
        happened += lost * hazardOf(0) / total;
        left -= lost;
      }
      survival(s, step) = risks.empty() ? std::exp(-std::exp(eta[s] + logs(s % logs.rows, step))) : left;
      incidence(s, step) = risks.empty() ? 1 - survival(s, step) : happened;
    }
  }
  return {selectColumns(survival, steps.stepOfTime), selectColumns(incidence, steps.stepOfTime)};
}

std::optional<Warning> SurvivalDraws::warning() const {
  double followed = infinity;
  for (const int stratum : stratumOfRow_)
    followed = std::min(followed, (*options_.model.hazards)[stratum].lastTime);
  if (std::ranges::max(*options_.times) <= followed) return std::nullopt;
  return Warning{"beyond-follow-up",
                 phrase("Some of the `times` are later than {}, beyond which no row was followed. "
                        "Survival is held at its last value there, which is too hopeful.",
                        followed)};
}

}  // namespace farrier
