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

bool hasConcordance(const Scores& scores) {
  const auto* ofClasses = std::get_if<ClassScores>(&scores);
  return ofClasses && ofClasses->concordance;
}

const char* nameOfLoss(const Scores& scores) {
  const auto* numeric = std::get_if<NumericScores>(&scores);
  return !numeric ? "log loss" : numeric->deviance ? "deviance per row" : "root mean squared error";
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

double lossOf(const Scores& scores) {
  const auto* numeric = std::get_if<NumericScores>(&scores);
  return (numeric ? numeric->deviance.value_or(numeric->rmse) : std::get<ClassScores>(scores).logLoss)
      .estimate;
}

bool beatsGuessing(const Scores& scores, double standardErrors) {
  if (const auto* numeric = std::get_if<NumericScores>(&scores))
    return numeric->r2.estimate > standardErrors * numeric->r2.se;
  const Score& auc = std::get<ClassScores>(scores).auc;
  return auc.estimate - 0.5 > standardErrors * auc.se;
}

std::string inFull(const Scores& scores) {
  if (std::holds_alternative<NumericScores>(scores))
    return worded("{} {}", nameOfLoss(scores), rounded(lossOf(scores)));
  const auto& own = std::get<ClassScores>(scores);
  std::vector<std::string> parts;
  if (own.accuracy) parts.push_back(percent(own.accuracy->estimate) + " in the right class");
  parts.push_back((own.concordance ? "concordance " : "AUC ") +
                  rounded(own.concordance.value_or(own.auc).estimate));
  if (own.brier) parts.push_back("Brier score " + rounded(own.brier->estimate));
  parts.push_back("log loss " + rounded(own.logLoss.estimate));
  return joined(parts, ", ");
}

std::string skillOf(const Scores& scores, bool isSkilled) {
  const auto share = [](double value) { return decimal(100 * value, value > 0.99 ? 3 : 2) + '%'; };
  if (const auto* numeric = std::get_if<NumericScores>(&scores)) {
    const std::string error = "a typical error (root mean square) of " + readable(numeric->rmse.estimate);
    return isSkilled && numeric->r2.estimate > 0
               ? worded("the model explains {} of the outcome’s variance, with {}",
                        share(numeric->r2.estimate), error)
               : "the model explains little or none of the outcome’s variance, with " + error;
  }
  const auto& own = std::get<ClassScores>(scores);
  const std::string ranking =
      worded("{} {}, standard error {}, where guessing gives 0.5", own.concordance ? "concordance" : "AUC",
             decimal(own.auc.estimate, 2), decimal(own.auc.se, 2));
  if (!isSkilled) return worded("the model does not clearly beat guessing ({})", ranking);
  if (own.accuracy && !own.concordance)
    return worded("the model picks the right class {} of the time", share(own.accuracy->estimate));
  return worded("the model puts {} of pairs in the right order ({})", share(own.auc.estimate), ranking);
}

std::string sideBySide(const Scores& own, const Scores& rival) {
  const std::string losses =
      worded("its {} is {} against {}", nameOfLoss(own), rounded(lossOf(own)), rounded(lossOf(rival)));
  const auto* ofClasses = std::get_if<ClassScores>(&own);
  if (!ofClasses) return losses;
  return worded("{}, and its {} {} against {}", losses, ofClasses->concordance ? "concordance" : "AUC",
                decimal(ofClasses->auc.estimate, 2), decimal(std::get<ClassScores>(rival).auc.estimate, 2));
}

std::optional<std::string> calibrationDoubt(const Scores& scores) {
  const std::optional<Score> slope = std::visit([](const auto& own) { return own.calibrationSlope; }, scores);
  if (!slope || !beatsGuessing(scores, 2) || std::abs(slope->estimate - 1) < std::max(2 * slope->se, 0.1))
    return std::nullopt;
  return worded(
      "Its predictions are too {}: the calibration slope is {} (standard error {}), where 1 is ideal.",
      slope->estimate < 1 ? "extreme" : "timid", rounded(slope->estimate), rounded(slope->se));
}

}  // namespace farrier::findings
