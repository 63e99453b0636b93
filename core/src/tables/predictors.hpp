#pragma once

#include <map>

#include "farrier/analyse_regression.hpp"
#include "tables/row_statuses.hpp"

namespace farrier::tables {

/// The reason why each column that was asked for is not used.
using Reasons = std::map<Column, std::string>;

/// One warning for each reason.
std::vector<Warning> leftOutWarnings(const Reasons& reasons);

using Pair = std::pair<Column, Column>;

/// What the options ask of a table's columns, before any cell is read. A column named in `unpenalized` or
/// `interactions` is a predictor, and a pair in `unpenalized` is an interaction.
struct AskedTerms {
  AskedTerms(const TableIndex& index, const TermOptions& options, const Columns& reserved);

  Columns predictors;
  /// Those of them that an option names, and which are therefore wanted whatever they look like.
  Columns named;
  Columns unshrunk;
  bool hasEveryPair;
  std::vector<Pair> pairs;
  std::vector<Pair> unshrunkPairs;
  std::map<Column, std::string> references;
};

/// What became of them.
struct Predictors {
  /// Those that are used, in the order of `encoding.predictors`.
  Columns used;
  ModelEncoding encoding;
  /// The table's rows that are used.
  std::vector<int> rows;
  /// As `terms::Coding` takes them.
  Matrix inputs;
  Reasons leftOut;
  /// How many values each column lacks, if they are to be filled.
  std::map<Column, int> gaps;
  std::vector<Warning> warnings;
};

/// Applies the rule for gaps, which may leave out more rows.
Predictors readPredictors(const AskedTerms& asked, MissingRule rule, RowStatuses& statuses, LeftOut& counts);

/// Under the rule `median`, a category's gaps have this label.
inline constexpr const char* missingLabel = "(missing)";

/// A column for each variable: its numbers, or each row's place among its levels.
Matrix inputsAt(const Columns& columns, const std::vector<EncodedColumn>& variables, RowSpan rows);

}  // namespace farrier::tables
