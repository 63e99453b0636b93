#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "farrier/family.hpp"
#include "farrier/screening.hpp"
#include "farrier/table.hpp"

namespace farrier {

struct GuessColumnsOptions {
  Table table;
  /// The outcome or the estimates, if they are already chosen.
  std::optional<ColumnName> y;
  /// The column that names the rows, if that is known.
  std::optional<ColumnName> id;
};

/// The kind of outcome that a column seems to be.
struct OutcomeProposal {
  Family family = Family::gaussian;
  /// Completes the sentence "This column…".
  std::string reason;
  /// The labels from the lowest, if they are the steps of a well-known scale.
  std::optional<std::vector<std::string>> levels;
  /// Values that seem to stand for a missing one, and were passed over.
  std::vector<double> codes;
};

struct RegressionGuess {
  std::optional<std::string> y;
  std::optional<std::string> status;
  std::optional<OutcomeProposal> outcome;
  /// For a count: a column that is named like the time or the population that it arose from.
  std::optional<std::string> exposure;
  /// A column that is named like a grouping, such as a school or a site, and whose labels repeat.
  std::optional<std::string> cluster;
  /// For a time that is named as the end of a spell: its start.
  std::optional<std::string> start;
};

enum class ErrorSource : std::uint8_t { se, limits, statistic, p };
constexpr auto namesOf(ErrorSource) { return std::array{"se", "limits", "statistic", "p"}; }

struct MeansGuess {
  std::optional<std::string> y;
  std::optional<EstimateScale> scale;
  /// Every column that could give the errors.
  std::optional<std::string> se, lower, upper, statistic, p;
  /// The most exact way that those offer.
  ErrorSource errorsFrom = ErrorSource::se;
  /// 1, if `y` is named as a test statistic.
  std::optional<double> commonSe;
};

struct CurveGuess {
  std::optional<std::string> id, x, y;
};

struct ColumnGuesses {
  /// The column that names the rows.
  std::optional<std::string> id;
  /// The columns of numbers that label or count the rows, and so measure nothing.
  std::vector<std::string> numericIds;
  RegressionGuess regression;
  MeansGuess means;
  CurveGuess curve;
};

/// First guesses at the part that each column plays, from names and values, for a form to offer.
ColumnGuesses guessColumns(const GuessColumnsOptions& options, const OnProgress& onProgress = {});

}  // namespace farrier
