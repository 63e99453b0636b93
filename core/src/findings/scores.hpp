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

bool hasConcordance(const Scores& scores);

std::string inFull(const Scores& scores);
/// The loss that methods are compared by. A concordance is given too, since it can rank them differently.
std::string briefly(const Scores& scores);
/// To follow a sentence on the same scores.
std::string calibrationNote(const Scores& scores);

}  // namespace farrier::findings
