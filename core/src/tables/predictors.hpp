#pragma once

#include <map>

#include "farrier/analyse_regression.hpp"
#include "tables/roles.hpp"
#include "tables/row_statuses.hpp"

namespace farrier::tables {

/// The reason why each column that was asked for is not used.
using Reasons = std::map<Column, std::string>;

/// One warning for each reason.
std::vector<Warning> leftOutWarnings(const Reasons& reasons);

/// What the options ask of a table's columns, before any cell is read. A column named in `unpenalized` or
/// `interactions` is a predictor, and a pair in `unpenalized` is an interaction.
struct AskedTerms {
  AskedTerms(const TableIndex& index, const TermOptions& options, const Roles& roles);

  Columns predictors;
  /// Those of them that an option names, and which are therefore wanted whatever they look like.
  Columns named;
  Columns unshrunk;
  bool hasEveryPair;
  std::vector<Pair> pairs;
  std::vector<Pair> unshrunkPairs;
  std::map<Column, std::string> references;
  bool smoothsAll;
  Columns smooth, logs, effectsOf;
  /// Others come from a matrix, so the table need have none.
  bool mayBeNone = false;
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

/// Makes the encoding's terms: each predictor's own, then the curves, and then the products.
void chooseTerms(const AskedTerms& asked, const TableIndex& index, Column id, Predictors& predictors);

/// Under the rule `median`, a category's gaps have this label.
inline constexpr const char* missingLabel = "(missing)";

/// A column for each variable: its numbers, or each row's place among its levels.
Matrix inputsAt(const Columns& columns, const std::vector<EncodedColumn>& variables, RowSpan rows);

}  // namespace farrier::tables
