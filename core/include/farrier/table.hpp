#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "farrier/model.hpp"
#include "farrier/types.hpp"

// What the analyses of tables take and give: named columns.

namespace farrier {

enum class ColumnType : std::uint8_t { number, text, date };
constexpr auto namesOf(ColumnType) { return std::array{"number", "text", "date"}; }

/// The code of a row that has no label.
inline constexpr std::uint32_t noLabel = UINT32_MAX;

struct TableColumn {
  /// Unique in its table.
  std::string name;
  ColumnType type = ColumnType::number;
  /// One per row, or NaN where there is no number. Dates are days since 1 January 1970. Text may have none.
  std::vector<double> values = {};
  /// Each row's place in `labels`, or `noLabel` if its cell is missing. A column of numbers needs them only
  /// for cells that say more than their value does: "007", or "n/k".
  std::vector<std::uint32_t> codes = {};
  /// In UTF-8 and in composed form (NFC). A label may be listed more than once.
  std::vector<std::string> labels = {};
  /// A host with a large table may hold back its columns until `ColumnsWanted` asks for them.
  bool withholdsValues = false;
  bool withholdsLabels = false;
  /// Some of its missing cells read "NA" in a file, and nobody has said that this means missing.
  bool hasGapsSpeltNa = false;
  /// Its levels are in the order of `labels`, as a factor's are, and are not sorted.
  bool keepsOrder = false;
  /// With `keepsOrder`: that order is a ranking, so as an outcome the column holds grades.
  bool isOrdered = false;
};

/// NaN marks a missing value.
TableColumn numberColumn(std::string name, std::vector<double> values);
/// An empty cell is missing.
TableColumn textColumn(std::string name, std::vector<std::string> cells);

/// Rows that no analysis should use.
struct SetAside {
  std::string reason;
  std::vector<std::uint32_t> rows;
};

/// From `row` until the next run, the table's rows are those of the file from `fileRow`, counted from 1.
struct FileRun {
  int row = 0;
  int fileRow = 0;
};

/// A row met it if its cell in `column` was one of `values`.
struct RowCondition {
  std::string column;
  std::vector<std::string> values;
};

struct Table {
  int rows = 0;
  std::vector<TableColumn> columns;
  std::vector<SetAside> setAside = {};
  /// For messages that name a row as a spreadsheet shows it.
  std::vector<FileRun> fileRuns = {};
  /// How its rows were chosen from a larger table, for the methods to state.
  std::vector<RowCondition> filter = {};
};

/// Thrown when an analysis needs what its table withholds. The host supplies these columns, by their places,
/// and calls again.
struct ColumnsWanted {
  std::vector<int> values;
  std::vector<int> labels;
  /// The labels of the first `headRows` rows are enough.
  std::vector<int> heads;
  int headRows = 1000;
};

/// The answers to questions that a table may raise.
struct ReadingOptions {
  /// What to put for numbers that are given as limits, such as <0.14 or 4+.
  /// @flag Numbers given as limits
  std::optional<BoundRule> bounds;
  /// The doubts to pass over, by the names that their questions give, such as `"missing-code"`.
  /// @flag Take as it is
  std::vector<std::string> asIs = {};
};

/// Predictors that are too many to be columns of a table, such as counts of words.
struct MatrixPredictors {
  /// Further predictors, usually sparse, with a row for each of the table's.
  std::optional<Matrix> matrix;
  /// Those of its columns. Default `x1`, `x2`, …
  std::optional<std::vector<std::string>> matrixNames;
};

using ColumnName = std::string;
using ColumnNames = std::vector<std::string>;
/// Rows of a table, from 0.
using RowList = std::vector<std::uint32_t>;

/// A column of results: numbers, text, or one of the user's own columns, which is not copied.
struct ResultColumn {
  std::string name;
  ColumnType type = ColumnType::number;
  /// NaN stands for no value.
  std::vector<double> values = {};
  /// For text: each row's place in `labels`.
  std::vector<std::uint32_t> codes = {};
  std::vector<std::string> labels = {};
  /// The place in the analysed table of the column that goes here: exactly as typed if `type` is text. Any
  /// numbers in `values` fill its gaps.
  std::optional<int> original = {};
  /// Between the core and a host only: the array of the analysis's `fit` that goes here, at its `rows`. It
  /// spares a long result a second copy.
  std::optional<std::string> ofFit = {};

  const std::string& text(int row) const { return labels[codes[row]]; }
};

using ResultTable = std::vector<ResultColumn>;

/// The column of that name. Throws "invalid-option" if there is none.
const ResultColumn& columnOf(const ResultTable& table, const std::string& name);

/// A sentence of a summary, for `renderMessage`.
struct Answer {
  Message message;
  /// Only in a verdict: whether it is favourable.
  std::optional<bool> trusted = {};
  /// The codes of the warnings that it repeats.
  std::optional<std::vector<std::string>> doubts = {};
  /// With `doubts`: what it says besides them, if anything.
  std::optional<Message> diagnosis = {};
};

/// For the methods section of a paper.
struct Methods {
  std::string paragraph;
  /// The works that it cites, in order.
  std::vector<std::string> references;
};

}  // namespace farrier
