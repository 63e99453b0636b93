#pragma once

#include "families/catalogue.hpp"
#include "farrier/predictive_check.hpp"

namespace farrier {

/// Some rows under each saved draw of a model.
struct CheckedRows {
  const FamilyDefinition& family;
  /// Each counts once.
  Outcome outcome;
  /// A column per draw.
  Matrix eta;
  NoiseDraws noise;
  Matrix x;
};

/// One panel's counts in the data and in a simulation, with a row per draw and a column per bin.
struct BinCounts {
  BinCounts(const char* counted, const char* by, Labels labels, const char* advice, int draws);

  /// Without its numbers.
  CheckPanel panel;
  /// What a poor fit here suggests, as a pattern for `phrase`.
  const char* advice;
  Matrix observed, simulated;
};

/// Simulates the outcome once under each draw, and counts what suits its kind. Bins follow each draw's own
/// predictions, for the data and the simulation alike, so the fit's sight of y favours neither.
std::vector<BinCounts> talliesOf(const CheckedRows& rows, Random& random);

/// A partial likelihood cannot simulate times. It can simulate which of the rows at risk has each event.
BinCounts tallyOfEvents(const CheckedRows& rows, Random& random);

/// Tests each column that the model takes as a straight line for a bend in its residuals.
std::vector<std::string> curvedColumns(const Model& model, const CheckedRows& rows);

/// Cuts that divide some values into about equal groups. Ties may leave fewer.
std::vector<double> equalCuts(std::vector<double> values, int groups);
/// A value on a cut goes below it.
int binOf(Values cuts, double value);

}  // namespace farrier
