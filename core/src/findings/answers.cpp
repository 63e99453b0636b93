#include "findings/answers.hpp"

#include "findings/regression_tables.hpp"
#include "findings/scores.hpp"
#include "support/lists.hpp"
#include "support/wording.hpp"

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

/// A difference counts as clear beyond two of its standard errors.
std::string describeAccuracy(const CrossValidation& accuracy, const RegressionSettings& settings) {
  std::vector<std::string> comparisons;
  for (auto rival = accuracy.methods.rbegin(); rival + 1 != accuracy.methods.rend(); ++rival) {
    const auto [estimate, se] = rival->difference.value_or(Score{});
    const char* verdict = estimate > 2 * se    ? "better than"
                          : estimate < -2 * se ? "worse than"
                                               : "about as well as";
    const bool isEmpty = rival->method == "unpenalized" && settings.unpenalized.empty();
    comparisons.push_back(worded("{} {} {} ({})", verdict, isEmpty ? "a model with" : "the",
                                 nameOfMethod(*rival, settings), briefly(rival->scores)));
  }
  const Scores& own = accuracy.methods[0].scores;
  return worded("On held-out rows{} this model ({}) predicts {}.{}",
                hasConcordance(own) ? ", judged by log loss," : "", inFull(own),
                joined(comparisons, ", and "), calibrationNote(own));
}

}  // namespace

void say(RegressionAnalysis& analysis, std::vector<Answer> Answers::* question, Answer answer) {
  analysis.summary.push_back(answer.message.text());
  (analysis.answers.*question).push_back(std::move(answer));
}

void reportTrust(RegressionAnalysis& analysis) {
  const RegressionFit& fit = analysis.fit;
  const Convergence& convergence = fit.convergence;
  Answer converged{convergence.verdict, fit.converged && convergence.doubts.empty()};
  if (!convergence.doubts.empty()) {
    converged.doubts = convergence.doubts;
    converged.diagnosis = convergence.diagnosis;
  }
  say(analysis, &Answers::trust, converged);
  say(analysis, &Answers::trust, {analysis.check.verdict, analysis.check.fits});
  analysis.tables.check = checkTable(analysis.check);
  if (!fit.sensitivity) return;
  say(analysis, &Answers::trust, {fit.sensitivity->verdict, fit.sensitivity->dependent.empty()});
  analysis.tables.sensitivity = sensitivityTable(fit, classesOf(*analysis.model.encoding));
}

void reportLeaveOneOut(RegressionAnalysis& analysis) {
  if (!analysis.fit.loo) return;
  const LeaveOneOut& loo = *analysis.fit.loo;
  say(analysis, &Answers::accuracy, {loo.verdict, loo.reliable});
  if (loo.reliable) {
    say(analysis, &Answers::accuracy,
        {worded("Leaving out one row at a time gives: {}.{}", inFull(loo.scores),
                calibrationNote(loo.scores))});
  }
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

void reportAccuracy(RegressionAnalysis& analysis, CrossValidation accuracy) {
  const MethodAccuracy& own = accuracy.methods[0];
  say(analysis, &Answers::accuracy, {describeAccuracy(accuracy, analysis.fit.settings)});
  analysis.tables.rows = beside(std::move(analysis.tables.rows),
                                {heldOutColumn("held_out", analysis, own.predictions, own.probabilities)});
  analysis.tables.accuracy = accuracyTable(accuracy, analysis.fit.settings);
  addNewWarnings(analysis, accuracy.warnings);
  analysis.accuracy = std::move(accuracy);
}

void reportShortList(RegressionAnalysis& analysis, Selection selection) {
  say(analysis, &Answers::effects, {selection.verdict});
  analysis.tables.shortList = shortListTable(selection);
  addNewWarnings(analysis, selection.warnings);
  analysis.selection = std::move(selection);
}

}  // namespace farrier::findings
