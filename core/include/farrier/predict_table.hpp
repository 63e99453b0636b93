#pragma once

#include <optional>
#include <string>
#include <vector>

#include "farrier/model.hpp"
#include "farrier/table.hpp"

namespace farrier {

/// A host may take the model's JSON text in its place.
using StoredModel = Model;

struct PredictTableOptions {
  Table table;
  /// From a regression or a curve, or its JSON text.
  StoredModel model;
  /// The column that names the rows. It is kept exactly as typed.
  std::optional<ColumnName> id;
  /// The probability of each interval.
  /// @label Interval level
  double level = 0.95;
  /// For a Cox model: the times by which to give the chance of no event. They make columns such as
  /// `survival_365` and, under competing events, `incidence_365`.
  /// @flag Survival times
  std::optional<std::vector<double>> times;
  /// @flat @group What the table means
  ReadingOptions reading = {};
  /// @flat
  MatrixPredictors more = {};
};

struct PredictionTables {
  /// The table's own columns, then the predictions and a status for every row.
  ResultTable predictions;
};

struct PredictionSettings {
  double level = 0;
  std::optional<PlainNumbers> times;
};

struct PredictionAnalysis {
  /// What was predicted, in plain words.
  std::vector<std::string> summary;
  /// Results by name, each ready for `writeCsv`.
  PredictionTables tables;
  /// About rows that were left out or filled, and columns that were absent.
  std::vector<Warning> warnings;
  Methods methods;
  PredictionSettings settings;
};

/// Predicts a table's rows from a saved model, matching columns by name and categories by label.
PredictionAnalysis predictTable(PredictTableOptions options, const OnProgress& onProgress = {});

}  // namespace farrier
