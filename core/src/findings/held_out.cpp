#include "farrier/family_facts.hpp"
#include "findings/answers.hpp"
#include "findings/changes.hpp"
#include "findings/regression_tables.hpp"
#include "findings/scores.hpp"
#include "support/lists.hpp"
#include "support/wording.hpp"

// How well a regression predicts rows that it has not seen.

namespace farrier::findings {
namespace {

/// A fold that only repeats the whole fit's warning adds nothing.
void addNewWarnings(RegressionAnalysis& analysis, const std::vector<Warning>& warnings) {
  for (const Warning& warning : warnings) {
    const bool isKnown = std::ranges::any_of(analysis.warnings, [&](const Warning& known) {
      return known.code == warning.code && warning.message.text().ends_with(known.message.text());
    });
    if (!isKnown) analysis.warnings.push_back(warning);
  }
}

Placement placementOf(const RegressionAnalysis& analysis) {
  return {analysis.design.rows, analysis.design.tableRows};
}

/// A prediction for each row of the table. Among several classes it is the likeliest label.
ResultColumn heldOutColumn(const char* name, const RegressionAnalysis& analysis,
                           const std::vector<double>& predictions,
                           const std::optional<Matrix>& probabilities) {
  const Placement placement = placementOf(analysis);
  return probabilities ? placement.likeliest(name, *probabilities, classesOf(*analysis.model.encoding))
                       : placement.spread(name, predictions);
}

std::string nameOfMethod(const MethodAccuracy& method, const RegressionSettings& settings) {
  if (method.method == "regression") return settings.prior.name;
  if (method.method != "unpenalized") return method.method;
  return settings.unpenalized.empty() ? "no predictors" : "unshrunk columns alone";
}

ResultTable accuracyTable(const CrossValidation& accuracy, const RegressionSettings& settings) {
  const std::vector<MethodAccuracy>& methods = accuracy.methods;
  std::vector<Scores> scores;
  std::vector<std::optional<Score>> differences;
  for (const MethodAccuracy& method : methods) {
    scores.push_back(method.scores);
    differences.push_back(method.difference);
  }
  ResultTable table{eachOf("method", methods,
                           [&](const MethodAccuracy& method) { return nameOfMethod(method, settings); })};
  addLosses(table, scores);
  addScore(table, "extra_error", differences);
  addCalibration(table, scores);
  return table;
}

/// 1 if the regression does better than the rival, -1 if worse, and 0 if the gap is within two standard
/// errors or too small to matter.
int comparedWith(const MethodAccuracy& rival, const Scores& own) {
  constexpr double negligibleShare = 0.015;
  const auto [estimate, se] = rival.difference.value_or(Score{});
  if (std::abs(estimate) <= std::max(2 * se, negligibleShare * lossOf(own))) return 0;
  return estimate > 0 ? 1 : -1;
}

/// An offset or clusters would predict even with no predictor.
bool hasOnlyPredictors(const RegressionAnalysis& analysis) {
  return !analysis.request.offset && !analysis.fit.clusters;
}

std::string comparison(const MethodAccuracy& rival, int verdict, const Scores& own,
                       const RegressionSettings& settings) {
  const bool isEmpty = rival.method == "unpenalized" && settings.unpenalized.empty();
  return worded("It predicts {} {} {}: {}.",
                verdict > 0   ? "better than"
                : verdict < 0 ? "worse than"
                              : "about as well as",
                isEmpty ? "a model with" : "the", nameOfMethod(rival, settings),
                sideBySide(own, rival.scores));
}

void addLeftOutTables(RegressionAnalysis& analysis, const LeaveOneOut& loo) {
  const Placement placement = placementOf(analysis);
  analysis.tables.rows =
      beside(std::move(analysis.tables.rows),
             {heldOutColumn("loo_prediction", analysis, loo.predictions, loo.probabilities),
              placement.spread("loo_elpd", loo.pointwise), placement.spread("pareto_k", loo.paretoK)});
  ResultTable table{texts("reliable", {loo.reliable ? "yes" : "no"})};
  addScore(table, "elpd", {loo.elpd});
  addLosses(table, {loo.scores});
  addCalibration(table, {loo.scores});
  analysis.tables.loo = std::move(table);
}

ResultTable shortCoefficientsTable(const Model& model) {
  const LinearPredictor& linear = *model.linear;
  const std::vector<int> entries = allRows(static_cast<int>(linear.coefficients.size()));
  const auto columns = static_cast<int>(model.names.size());
  ResultTable table{eachOf("predictor", entries, [&](int j) { return model.names[j % columns]; })};
  if (linear.baselines)
    table.push_back(eachOf("class", entries, [&](int j) { return classesOf(*model.encoding)[j / columns]; }));
  table.push_back(numbers("coefficient", linear.coefficients));
  if (factsOf(linear.family).ratio)
    table.push_back(eachOf("ratio", linear.coefficients, [](double value) { return std::exp(value); }));
  return table;
}

}  // namespace

void reportLeaveOneOut(RegressionAnalysis& analysis, const std::optional<LeaveOneOut>& rough) {
  const std::optional<LeaveOneOut>& loo = analysis.fit.loo ? analysis.fit.loo : rough;
  Answers& answers = analysis.answers;
  if (analysis.fit.loo) {
    addLeftOutTables(analysis, *loo);
    answers.details.push_back({loo->verdict, loo->reliable});
    if (loo->reliable)
      answers.details.push_back({worded("Leaving out one row at a time gives: {}.", inFull(loo->scores))});
  }
  if (!loo || !analysis.fit.converged) {
    answers.accuracy.push_back(
        {"How well it predicts new rows has not been measured. Cross-validation will tell."});
    return;
  }
  // Where many rows have heavy-tailed weights, the estimate leans toward the fit to the training rows.
  const auto heavy = std::ranges::count_if(loo->paretoK, [](double k) { return k > 0.7; });
  const bool isHopeful = 20 * heavy > std::ssize(loo->paretoK);
  const bool predicts = beatsGuessing(loo->scores, isHopeful ? 4 : 3);
  answers.accuracy.push_back(
      {worded("On a new row{}, by a leave-one-out estimate{}, {}.",
              analysis.fit.clusters     ? " of a known cluster"
              : analysis.request.offset ? " of known exposure or offset"
                                        : "",
              isHopeful ? " that may be too hopeful until cross-validation confirms it" : "",
              skillOf(loo->scores, beatsGuessing(loo->scores, 2))),
       !isHopeful});
  answers.effects[0] = {headlineOf(analysis, predicts && hasOnlyPredictors(analysis))};
}

void reportAccuracy(RegressionAnalysis& analysis, CrossValidation accuracy) {
  const RegressionSettings& settings = analysis.fit.settings;
  const MethodAccuracy& own = accuracy.methods[0];
  const MethodAccuracy& base = accuracy.methods.back();
  // The loss of a survival model hardly moves even when it ranks the rows well, so ranking counts too.
  const bool isSkilled = beatsGuessing(own.scores, 2);
  const bool ranksBetter = hasOnlyPredictors(analysis) && beatsGuessing(own.scores, 2.5);
  const int againstBase = ranksBetter && settings.unpenalized.empty() ? 1 : comparedWith(base, own.scores);
  std::vector<Answer>& said = analysis.answers.accuracy;
  said = {
      {worded("On held-out {}, by {}-fold cross-validation, {}.", analysis.fit.clusters ? "clusters" : "rows",
              accuracy.settings.folds, skillOf(own.scores, isSkilled || againstBase > 0)),
       accuracy.converged},
      {comparison(base, againstBase, own.scores, settings)}};
  for (const MethodAccuracy& rival : std::span(accuracy.methods).subspan(1, accuracy.methods.size() - 2))
    said.push_back({comparison(rival, comparedWith(rival, own.scores), own.scores, settings)});
  if (const auto doubt = calibrationDoubt(own.scores)) said.push_back({*doubt});
  if (!analysis.answers.effects.empty())
    analysis.answers.effects[0] = {headlineOf(analysis, ranksBetter || againstBase > 0)};
  analysis.tables.rows = beside(std::move(analysis.tables.rows),
                                {heldOutColumn("held_out", analysis, own.predictions, own.probabilities)});
  analysis.tables.accuracy = accuracyTable(accuracy, settings);
  addNewWarnings(analysis, accuracy.warnings);
  analysis.accuracy = std::move(accuracy);
  summarise(analysis);
}

void reportShortList(RegressionAnalysis& analysis, Selection selection) {
  std::vector<Answer>& said = analysis.answers.effects;
  if (analysis.selection) {
    std::erase_if(
        said, [&](const Answer& one) { return one.message.text() == analysis.selection->verdict.text(); });
  }
  // Any other verdict names an option, and no column.
  if (!contains(selection.warnings, "no-short-list", &Warning::code))
    selection.verdict = withReadableLabels(selection.verdict.text(), *analysis.model.encoding);
  said.push_back({selection.verdict});
  analysis.tables.shortList = shortListTable(selection);
  analysis.tables.shortCoefficients = shortCoefficientsTable(selection.model);
  addNewWarnings(analysis, selection.warnings);
  analysis.selection = std::move(selection);
  summarise(analysis);
}

}  // namespace farrier::findings
