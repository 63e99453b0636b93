#include "tables/ids.hpp"

#include <algorithm>
#include <bit>

#include "farrier/screening.hpp"
#include "jobs/watch.hpp"
#include "support/wording.hpp"
#include "tables/name_clues.hpp"

namespace farrier::tables {
namespace {

/// A column named as an ID that has fewer values names groups, such as sites.
constexpr std::size_t fewestIds = 10;
/// In a longer table, only the first rows of a column that was not given as `id` are searched for repeats.
constexpr int mostRowsSearched = 200'000;

struct Repeats {
  int count = 0;
  /// The first two rows found to share an ID.
  int first = 0;
  int second = 0;
};

/// By open addressing, since a set of ten million strings would take half a gigabyte.
Repeats findRepeats(const TableColumn& id, RowSpan rows) {
  constexpr int free = -1;
  std::vector<int> slots(std::bit_ceil(rows.size() * 3 / 2 + 2), free);
  const auto sameAs = [&](const std::string& label, int row) {
    return hasLabel(id, row) ? id.labels[id.codes[row]] == label : labelAt(id, row) == label;
  };
  Repeats repeats;
  for (const int row : rows) {
    checkpointAt(row);
    const std::string label = labelAt(id, row);
    // A dot is how genetic files leave a variant unnamed.
    if (label.empty() || label == ".") continue;
    std::size_t slot = std::hash<std::string>{}(label) & (slots.size() - 1);
    while (slots[slot] != free && !sameAs(label, slots[slot])) slot = (slot + 1) & (slots.size() - 1);
    if (slots[slot] == free) {
      slots[slot] = row;
    } else if (repeats.count++ == 0) {
      repeats.first = slots[slot];
      repeats.second = row;
    }
  }
  return repeats;
}

bool isWholeOrText(const TableColumn& column) {
  return !holdsNumbers(column) || std::ranges::none_of(column.values, [](double value) {
    return std::isfinite(value) && value != std::floor(value);
  });
}

/// 1, 2, 3 and so on down the table, or the same from 0.
bool countsUp(const TableColumn& column) {
  const std::vector<double>& values = column.values;
  const auto skips = [](double value, double next) { return next != value + 1; };
  return values.size() >= fewestIds && (values[0] == 0 || values[0] == 1) &&
         std::ranges::adjacent_find(values, skips) == values.end();
}

bool isId(const TableColumn& column, RowSpan rows) {
  const std::string& name = column.name;
  if (!holdsNumbers(column))
    return namesAnId(name) && 2 * levelsOf(column, rows).size() > std::max<std::size_t>(rows.size(), 4);
  if (!isWholeOrText(column)) return false;
  if (!namesAnId(name) && !namesARowNumber(name)) return countsUp(column) && !namesASequence(name);
  const std::size_t distinct = distinctNumbers(column, rows).size();
  if (namesSubjects(&column) || Words(name).is("fid")) return distinct >= std::min(fewestIds, rows.size());
  return !screenColumns({{static_cast<int>(rows.size()), 1, numbersAt(column, rows)}}).serial.empty();
}

void askOfRepeatsIn(const Reading& reading, Column id, const Repeats& repeats, bool offersCluster) {
  Columns texts = reading.index.all;
  std::erase_if(texts, [](Column column) { return column->type != ColumnType::text; });
  Needs(reading.index).cells(texts).require();
  std::vector<Choice> choices;
  if (offersCluster) choices.push_back({"Fit them as measurements of one subject", "cluster", id->name});
  const auto kind = std::ranges::find_if(texts, [&](Column column) {
    return labelAt(*column, repeats.first) != labelAt(*column, repeats.second);
  });
  if (kind != texts.end()) {
    const std::string label = labelAt(**kind, repeats.first);
    choices.push_back({worded("Keep only the rows whose {} is {}", inQuotes((*kind)->name), inQuotes(label)),
                       "where", std::vector{(*kind)->name + '=' + label}});
  }
  reading.ask(Doubt::repeatedIds,
              worded("{} {} an earlier ID in {}, such as {}, so the rows may not be independent.",
                     counted(repeats.count, "row"), repeats.count == 1 ? "repeats" : "repeat",
                     inQuotes(id->name), inQuotes(labelAt(*id, repeats.first))),
              std::move(choices), "Fit every row as independent");
}

}  // namespace

bool namesSubjects(Column column) {
  return column->type != ColumnType::date && namesAnId(column->name) &&
         !Words(column->name).is("row|index|fid");
}

Columns findIds(Reading& reading, const Columns& columns, RowSpan rows, bool makesCategories) {
  Columns ids;
  Columns groups;
  for (const Column column : columns) {
    checkpoint();
    if (isId(*column, rows)) {
      ids.push_back(column);
    } else if (makesCategories && holdsNumbers(*column) && namesSubjects(column) && isWholeOrText(*column) &&
               distinctNumbers(*column, rows).size() > 2) {
      groups.push_back(column);
      reading.edit(column) = textColumn(column->name, labelsAt(*column, allRows(reading.index.table.rows)));
    }
  }
  if (!groups.empty())
    reading.say(worded("The numbers in {} were read as labels.", listed(namesOfColumns(groups))));
  if (!ids.empty()) {
    reading.say(worded("Left out {} as {}.", listed(namesOfColumns(ids)),
                       ids.size() == 1 ? "a row number or an ID" : "row numbers or IDs"));
  }
  return ids;
}

void askOfRepeats(const Reading& reading, Column id, const Columns& others, RowSpan rows,
                  bool offersCluster) {
  if (reading.takesAsIs(Doubt::repeatedIds)) return;
  if (const Repeats repeats = id ? findRepeats(*id, rows) : Repeats{}; repeats.count > 0)
    askOfRepeatsIn(reading, id, repeats, offersCluster);
  if (id && !offersCluster) return;

  Columns named = others;
  std::erase_if(named, [&](Column column) { return column == id || !namesSubjects(column); });
  const bool isLong = reading.index.table.rows > mostRowsSearched;
  Needs needs(reading.index);
  for (const Column column : named) isLong ? needs.head(column) : needs.cells(column).labels(column);
  needs.require();
  if (isLong) rows = rows.first(std::ranges::lower_bound(rows, ColumnsWanted{}.headRows) - rows.begin());
  std::vector<std::pair<Column, Repeats>> repeated;
  for (const Column column : named) {
    const Repeats repeats = findRepeats(*column, rows);
    const auto present = std::ranges::count_if(rows, [&](int row) { return !isMissing(*column, row); });
    if (present - repeats.count < fewestIds || !isWholeOrText(*column)) continue;
    if (repeats.count == 0 && !offersCluster) return;
    if (repeats.count > 0) repeated.emplace_back(column, repeats);
  }
  if (!repeated.empty()) askOfRepeatsIn(reading, repeated[0].first, repeated[0].second, offersCluster);
}

}  // namespace farrier::tables
