#pragma once

#include <variant>

#include "farrier/scores.hpp"
#include "findings/result_table.hpp"

// Held-out scores, as columns and in words.

namespace farrier::findings {

using Scores = std::variant<NumericScores, ClassScores>;

/// A column of the estimates and one of their standard errors, unless no row has the score.
void addScore(ResultTable& table, const std::string& name, const std::vector<std::optional<Score>>& rows);
/// Every score but those of `addCalibration`.
void addLosses(ResultTable& table, const std::vector<Scores>& rows);
void addCalibration(ResultTable& table, const std::vector<Scores>& rows);

/// The loss that methods are compared by.
double lossOf(const Scores& scores);
/// Whether its R², AUC or concordance is above that of guessing by so many standard errors.
bool beatsGuessing(const Scores& scores, double standardErrors);

std::string inFull(const Scores& scores);
/// Completes "On a new row, …".
std::string skillOf(const Scores& scores, bool isSkilled);
/// "its log loss is 0.52 against 0.61".
std::string sideBySide(const Scores& own, const Scores& rival);
/// Only if the predictions are plainly too extreme or too timid.
std::optional<std::string> calibrationDoubt(const Scores& scores);

}  // namespace farrier::findings
