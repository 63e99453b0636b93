#include "farrier/predict_table.hpp"

#include "farrier/family_facts.hpp"
#include "findings/methods.hpp"
#include "findings/regression_tables.hpp"
#include "jobs/watch.hpp"
#include "numerics/slices.hpp"
#include "support/checks.hpp"
#include "support/lists.hpp"
#include "tables/new_rows.hpp"

namespace farrier::findings {
namespace {

ResultTable predictedColumns(const Prediction& prediction, const PredictOptions& request,
                             const NewRows& given, int tableRows) {
  const Placement placement{given.rows, tableRows};
  if (const auto& probabilities = prediction.probabilities) {
    std::vector<std::string> labels = classesOf(request.model.encoding.value_or(ModelEncoding{}));
    while (std::ssize(labels) < probabilities->columns) labels.push_back(std::to_string(labels.size()));
    labels.resize(probabilities->columns);
    return placement.classes("predicted", *probabilities, labels);
  }
  ResultTable table;
  const auto add = [&](const char* name, const std::optional<std::vector<double>>& values,
                       bool isRate = false) {
    if (!values || (isRate && !given.exposure)) return;
    std::vector<double>& placed = table.emplace_back(placement.spread(name, *values)).values;
    for (int row = 0; isRate && row < tableRows; ++row) placed[row] /= given.exposure->values[row];
  };
  add("mean", prediction.mean);
  add("lower", prediction.lower);
  add("upper", prediction.upper);
  add("predictive_lower", prediction.predictiveLower);
  add("predictive_upper", prediction.predictiveUpper);
  add("rate", prediction.mean, true);
  add("rate_lower", prediction.lower, true);
  add("rate_upper", prediction.upper, true);
  using Chances = std::optional<Matrix> Prediction::*;
  const auto addChances = [&](const std::string& name, int t, Chances chances) {
    if (const std::optional<Matrix>& matrix = prediction.*chances)
      table.push_back(placement.spread(name, columnOf(*matrix, t)));
  };
  const std::vector<double> times = request.times.value_or(std::vector<double>());
  for (int t = 0; t < std::ssize(times); ++t)
    addChances("survival_" + exactly(times[t]), t, &Prediction::survival);
  for (int t = 0; t < std::ssize(times); ++t) {
    const std::string time = exactly(times[t]);
    addChances("survival_" + time + "_lower", t, &Prediction::survivalLower);
    addChances("survival_" + time + "_upper", t, &Prediction::survivalUpper);
    addChances("incidence_" + time, t, &Prediction::incidence);
    addChances("incidence_" + time + "_lower", t, &Prediction::incidenceLower);
    addChances("incidence_" + time + "_upper", t, &Prediction::incidenceUpper);
  }
  return table;
}

std::string predictedTarget(const Prediction& prediction, const ModelEncoding& encoding,
                            const NewRows& given) {
  const std::string outcome = encoding.outcome ? inQuotes(encoding.outcome->name) : "the outcome";
  const std::vector<std::string> classes = classesOf(encoding);
  switch (factsOf(prediction.family).outcome) {
    case OutcomeForm::measurement:
      break;
    case OutcomeForm::event:
      if (classes.size() < 2) return "the probability of a success";
      return worded("the probability that {} is {}", outcome, inQuotes(classes[1]));
    case OutcomeForm::count:
      if (!encoding.exposure) return "the count " + outcome;
      return worded(
          given.exposure ? "the count {} and its rate per unit of {}" : "the rate of {} per unit of {}",
          outcome, inQuotes(*encoding.exposure));
    case OutcomeForm::time:
      return "the hazard relative to the average training row" +
             (prediction.survival ? ", and survival at " + counted(prediction.survival->columns, "time") + ','
                                  : "");
    case OutcomeForm::class_:
      return "the class of " + outcome;
  }
  return outcome;
}

Methods methodsOfPrediction(const Model& model) {
  MethodsWriter out;
  out.add(
      "Rows were predicted with farrier from a saved {} model of {}, matching columns by name and "
      "categories by label.",
      model.kind, counted(static_cast<double>(model.names.size()), "predictor"));
  if (model.hazards) {
    out.add(
        "Hazards are relative to that at the means of the training rows, and survival is averaged over "
        "the posterior.");
  }
  if (model.clusters) {
    out.add(
        "A cluster that was in training had its own intercept; for any other, the intercept was averaged "
        "over.");
  }
  if (model.gaps) out.add("Missing predictors were averaged over, given the rest of their row.");
  if (model.medians) out.add("Missing predictors were filled with the medians of the training rows.");
  return out.methods();
}

Prediction predictNamingRows(const PredictOptions& request, const TableIndex& index, Column id,
                             RowSpan rows) {
  try {
    return predict(request);
  } catch (const EntryError& error) {
    throw error.about(index.rowName(rows[error.row], id));
  }
}

PredictionAnalysis predictRowsOf(PredictTableOptions options) {
  checkModel(options.model);
  Reading reading(options.table, std::move(options.reading));
  const TableIndex& index = reading.index;
  const Column id = index.namedIfAny(options.id);
  PredictOptions request{.model = std::move(options.model), .level = options.level};
  if (options.times) {
    request.times.emplace();
    for (const double time : *options.times) {
      if (!contains(*request.times, time)) request.times->push_back(time);
    }
  }
  NewRows given(reading, id, options.more, request);
  const Prediction prediction = predictNamingRows(request, index, id, given.rows);
  for (const auto& [row, name] : prediction.outside) {
    std::vector<std::string>& notes = given.notes[given.rows[row]];
    notes.insert(notes.begin(), name + " is outside the training range");
  }
  for (const auto& [row, notes] : given.notes) given.statuses.leaveOut(row, joined(notes, "; "));

  const ModelEncoding encoding = request.model.encoding.value_or(ModelEncoding{});
  const int tableRows = options.table.rows;
  ResultTable predicted = predictedColumns(prediction, request, given, tableRows);
  std::vector<std::string> summary{
      worded("Predicted {} for {} of {}.", predictedTarget(prediction, encoding, given),
             grouped(static_cast<double>(given.rows.size())), counted(tableRows, "row"))};
  if (prediction.incidence) {
    summary.emplace_back(
        "There are competing events, so survival is the chance of none of them, and incidence is the "
        "chance that the modelled one has happened.");
  }
  append(summary, reading.said);
  append(given.warnings, prediction.warnings);
  return {.summary = std::move(summary),
          .tables = {beside(originals(index, index.all, id),
                            withStatus(std::move(predicted), std::move(given.statuses).column(), index))},
          .warnings = std::move(given.warnings),
          .methods = methodsOfPrediction(request.model),
          .settings = {prediction.level, request.times}};
}

}  // namespace
}  // namespace farrier::findings

namespace farrier {

PredictionAnalysis predictTable(PredictTableOptions options, const OnProgress& onProgress) {
  const Watch watch(onProgress);
  return findings::predictRowsOf(std::move(options));
}

}  // namespace farrier
