#include <algorithm>
#include <numeric>

#include "findings/answers.hpp"
#include "findings/changes.hpp"
#include "findings/effect_list.hpp"
#include "support/lists.hpp"
#include "support/wording.hpp"

// The finding of a regression: which predictors matter, and by how much.

namespace farrier::findings {
namespace {

constexpr std::size_t mostEffectSentences = 8;

std::string dataOf(const RegressionAnalysis& analysis) {
  const RegressionOptions& request = analysis.request;
  std::string data = counted(static_cast<double>(request.y.size()), "row");
  if (request.status)
    data += " with " + counted(std::reduce(request.status->begin(), request.status->end()), "event");
  if (analysis.roles.weights) data += " weighted by " + plainly(*analysis.roles.weights);
  return data;
}

/// A predictor counts once, however many columns, classes and products it has.
void countPredictors(RegressionAnalysis& analysis, const std::vector<Effect>& effects) {
  const std::vector<EncodedColumn>& predictors = analysis.model.encoding->predictors;
  std::vector<bool> isCounted(predictors.size());
  for (const Effect& effect : effects) {
    for (const int j : effect.of) {
      if (!isCounted[j])
        (effect.clarity == Clarity::clear ? analysis.clear : analysis.borderline)
            .push_back(predictors[j].name);
      isCounted[j] = true;
    }
  }
}

/// Groups whose joint effect is clear, though that of none of their members is.
void describeGroups(RegressionAnalysis& analysis) {
  const RegressionFit& fit = analysis.fit;
  std::vector<std::string> leaders;
  for (const GroupEffect& group : fit.groups) {
    const auto isClear = [&](int j) { return fit.coefficients.clarity[j] == Clarity::clear; };
    if (group.clarity == Clarity::clear && std::ranges::none_of(group.columns, isClear))
      leaders.push_back(group.names[0]);
  }
  if (leaders.empty()) return;
  analysis.answers.effects.push_back({worded(
      "The {} of correlated predictors led by {} {} a clear joint effect, but the data cannot say which "
      "member carries it.",
      leaders.size() == 1 ? "group" : "groups", withReadableLabels(listed(leaders), *analysis.model.encoding),
      leaders.size() == 1 ? "has" : "each have")});
}

void describeCoding(RegressionAnalysis& analysis) {
  const FamilyFacts facts = factsOf(analysis.fit.settings.family);
  std::vector<Answer>& said = analysis.answers.reading;
  if (facts.isOrdered)
    said.push_back(
        {worded("The grades, from the lowest, are {}.", listed(classesOf(*analysis.model.encoding), 10))});
  if (facts.outcome != OutcomeForm::time) return;
  const auto& [column, event, others, competing] = *analysis.coding;
  if (!others.empty()) said.push_back({worded("Rows with {} count as censored.", listed(others))});
  if (competing.empty()) return;
  said.push_back({worded(
      "{} with the event, and {} a model of its own. These hazards are among the rows that have had neither.",
      listed(competing) + (competing.size() == 1 ? " competes" : " compete"),
      competing.size() == 1 ? "has" : "each has")});
}

}  // namespace

std::string headlineOf(const RegressionAnalysis& analysis, bool predicts) {
  const auto all = static_cast<double>(analysis.model.encoding->predictors.size());
  const auto clear = static_cast<double>(analysis.clear.size());
  const auto borderline = static_cast<double>(analysis.borderline.size());
  const std::string outcome = ChangeWording(analysis).outcome();
  const std::string rest =
      borderline == 0 ? ""
                      : worded(", and {} {} borderline", grouped(borderline), borderline == 1 ? "is" : "are");
  if (all == 1) {
    return worded("In {}, {} has {} association with {}.", dataOf(analysis),
                  plainly(analysis.model.encoding->predictors[0].name),
                  clear > 0        ? "a clear"
                  : borderline > 0 ? "a borderline"
                                   : "no clear",
                  outcome);
  }
  if (clear == 0 && predicts) {
    return worded("Together the {} predict {}, but in {} no single one has a clear association with it{}.",
                  counted(all, "predictor"), outcome, dataOf(analysis), rest);
  }
  return worded("In {}, {} of {} {} a clear association with {}{}.", dataOf(analysis),
                clear == 0 ? "none" : grouped(clear), counted(all, "predictor"), clear > 1 ? "have" : "has",
                outcome, rest);
}

void reportEffects(RegressionAnalysis& analysis, const terms::Coding& coding) {
  const std::vector<Effect> effects = effectsOf(analysis, coding);
  countPredictors(analysis, effects);
  std::vector<Answer>& said = analysis.answers.effects;
  said.push_back({headlineOf(analysis, false)});
  for (std::size_t k = 0; k < std::min(effects.size(), mostEffectSentences); ++k)
    said.push_back({effects[k].sentence()});
  if (effects.size() > mostEffectSentences) said.push_back({"The tables have the other effects."});
  describeGroups(analysis);
  describeCoding(analysis);
}

}  // namespace farrier::findings
