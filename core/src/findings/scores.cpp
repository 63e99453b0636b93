#include "findings/scores.hpp"

#include <algorithm>

#include "support/lists.hpp"
#include "support/wording.hpp"

namespace farrier::findings {
namespace {

template <class Kind, class Member>
void addMember(ResultTable& table, const char* name, const std::vector<Scores>& rows, Member Kind::* member) {
  std::vector<std::optional<Score>> scores;
  for (const Scores& row : rows) {
    const Kind* own = std::get_if<Kind>(&row);
    scores.push_back(own ? std::optional<Score>(own->*member) : std::nullopt);
  }
  addScore(table, name, scores);
}

}  // namespace

void addScore(ResultTable& table, const std::string& name, const std::vector<std::optional<Score>>& rows) {
  if (std::ranges::none_of(rows, [](const auto& score) { return score.has_value(); })) return;
  append(table,
         {eachOf(name, rows, [](const auto& score) { return score ? score->estimate : notANumber; }),
          eachOf(name + "_se", rows, [](const auto& score) { return score ? score->se : notANumber; })});
}

void addLosses(ResultTable& table, const std::vector<Scores>& rows) {
  addMember(table, "rmse", rows, &NumericScores::rmse);
  addMember(table, "r2", rows, &NumericScores::r2);
  addMember(table, "deviance", rows, &NumericScores::deviance);
  addMember(table, "log_loss", rows, &ClassScores::logLoss);
  // Where there is a concordance, `auc` only repeats it.
  if (!hasConcordance(rows[0])) addMember(table, "auc", rows, &ClassScores::auc);
  addMember(table, "concordance", rows, &ClassScores::concordance);
  addMember(table, "deviance", rows, &ClassScores::deviance);
  addMember(table, "accuracy", rows, &ClassScores::accuracy);
}

void addCalibration(ResultTable& table, const std::vector<Scores>& rows) {
  addMember(table, "brier", rows, &ClassScores::brier);
  addMember(table, "calibration_slope", rows, &NumericScores::calibrationSlope);
  addMember(table, "calibration_slope", rows, &ClassScores::calibrationSlope);
}

bool hasConcordance(const Scores& scores) {
  const auto* ofClasses = std::get_if<ClassScores>(&scores);
  return ofClasses && ofClasses->concordance;
}

std::string inFull(const Scores& scores) {
  if (const auto* numeric = std::get_if<NumericScores>(&scores))
    return (numeric->deviance ? "deviance per row " : "root mean squared error ") + briefly(scores);
  const auto& own = std::get<ClassScores>(scores);
  std::vector<std::string> parts;
  if (own.accuracy) parts.push_back(percent(own.accuracy->estimate) + " in the right class");
  parts.push_back((own.concordance ? "concordance " : "AUC ") +
                  rounded(own.concordance.value_or(own.auc).estimate));
  if (own.brier) parts.push_back("Brier score " + rounded(own.brier->estimate));
  parts.push_back("log loss " + rounded(own.logLoss.estimate));
  return joined(parts, ", ");
}

std::string briefly(const Scores& scores) {
  if (const auto* numeric = std::get_if<NumericScores>(&scores))
    return rounded(numeric->deviance.value_or(numeric->rmse).estimate);
  return hasConcordance(scores) ? inFull(scores) : rounded(std::get<ClassScores>(scores).logLoss.estimate);
}

std::string calibrationNote(const Scores& scores) {
  const std::optional<Score> slope = std::visit([](const auto& own) { return own.calibrationSlope; }, scores);
  if (!slope) return "";
  return worded(
      " The calibration slope is {} (standard error {}): 1 is ideal, and less means that the "
      "predictions are too extreme.",
      rounded(slope->estimate), rounded(slope->se));
}

}  // namespace farrier::findings
