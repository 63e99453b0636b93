#include "tables/columns.hpp"

#include <algorithm>
#include <set>

#include "farrier/error.hpp"
#include "support/wording.hpp"

namespace farrier::tables {
namespace {

void requireWellFormed(const TableColumn& column, int rows) {
  const auto fits = [&](std::size_t length, bool mayBeEmpty) {
    return length == static_cast<std::size_t>(rows) || (mayBeEmpty && length == 0);
  };
  const bool isText = column.type == ColumnType::text;
  if (!fits(column.values.size(), isText || column.withholdsValues) ||
      !(fits(column.codes.size(), !isText) || column.withholdsLabels)) {
    throw Error("invalid-data", worded("The column {} must have one entry for each of the table's {}.",
                                       inQuotes(column.name), counted(rows, "row")));
  }
  const auto isStray = [&](std::uint32_t code) { return code != noLabel && code >= column.labels.size(); };
  if (std::ranges::any_of(column.codes, isStray))
    throw Error("invalid-data", worded("A code of the column {} has no label.", inQuotes(column.name)));
}

Columns checkedColumns(const Table& table) {
  Columns columns;
  std::set<std::string_view> names;
  for (const TableColumn& column : table.columns) {
    requireWellFormed(column, table.rows);
    if (!names.insert(column.name).second)
      throw Error("invalid-data", worded("Two columns are named {}. Rename one.", inQuotes(column.name)));
    columns.push_back(&column);
  }
  for (const auto& [reason, rows] : table.setAside) {
    if (!rows.empty() && std::ranges::max(rows) >= table.rows)
      throw Error("invalid-data", "A row that is set aside is not in the table.");
  }
  return columns;
}

}  // namespace

std::vector<std::string> namesOfColumns(const Columns& columns) {
  std::vector<std::string> names;
  for (const Column column : columns) names.push_back(column->name);
  return names;
}

TableIndex::TableIndex(const Table& table)
    : table(table), all(checkedColumns(table)), finder_(namesOfColumns(all)) {}

Column TableIndex::find(const std::string& name) const {
  const std::optional<int> place = finder_(name);
  return place ? all[*place] : nullptr;
}

Column TableIndex::named(const std::string& name) const {
  if (const Column column = find(name)) return column;
  throw Error("invalid-option", worded("No column is named {}. The columns are {}.", inQuotes(name),
                                       listed(namesOfColumns(all))));
}

std::optional<Pair> TableIndex::findPair(const std::string& text) const {
  for (auto colon = text.find(':'); colon != std::string::npos; colon = text.find(':', colon + 1)) {
    const Pair pair{find(text.substr(0, colon)), find(text.substr(colon + 1))};
    if (pair.first && pair.second) return pair;
  }
  return std::nullopt;
}

Columns TableIndex::allNamed(const ColumnNames& names) const {
  Columns columns;
  for (const std::string& name : names) columns.push_back(named(name));
  return columns;
}

Columns TableIndex::choose(const std::optional<ColumnNames>& include, const ColumnNames& exclude,
                           const Columns& reserved) const {
  std::set<Column> taken(reserved.begin(), reserved.end());
  for (const Column column : allNamed(exclude)) taken.insert(column);
  Columns chosen;
  for (const Column column : include ? allNamed(*include) : all) {
    if (taken.insert(column).second) chosen.push_back(column);
  }
  return chosen;
}

std::optional<int> TableIndex::fileRow(int row) const {
  const auto next = std::ranges::upper_bound(table.fileRuns, row, {}, &FileRun::row);
  if (next == table.fileRuns.begin()) return std::nullopt;
  return next[-1].fileRow + row - next[-1].row;
}

std::string TableIndex::rowName(int row, Column id) const {
  const std::optional<int> inFile = fileRow(row);
  const std::string place = worded("row {} of the {}", inFile.value_or(row + 1), inFile ? "file" : "table");
  return id ? worded("{} ({})", place, inQuotes(labelAt(*id, row))) : place;
}

Needs& Needs::cells(Column column) {
  return column && holdsNumbers(*column) ? numbersOrDays(column) : labels(column);
}

Needs& Needs::cells(const Columns& columns) {
  for (const Column column : columns) cells(column);
  return *this;
}

Needs& Needs::numbersOrDays(Column column) {
  if (column && column->withholdsValues) wanted_.values.push_back(index_.placeOf(column));
  return *this;
}

Needs& Needs::labels(Column column) {
  if (column && column->withholdsLabels) wanted_.labels.push_back(index_.placeOf(column));
  return *this;
}

Needs& Needs::head(Column column) {
  const int rows = std::min(wanted_.headRows, index_.table.rows);
  if (column && column->withholdsLabels && std::ssize(column->codes) < rows)
    wanted_.heads.push_back(index_.placeOf(column));
  return *this;
}

void Needs::require() const {
  if (!wanted_.values.empty() || !wanted_.labels.empty() || !wanted_.heads.empty()) throw wanted_;
}

}  // namespace farrier::tables
