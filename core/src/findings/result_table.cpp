#include "findings/result_table.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "families/classes.hpp"
#include "farrier/error.hpp"
#include "numerics/slices.hpp"
#include "support/lists.hpp"
#include "support/wording.hpp"

namespace farrier {

const ResultColumn& columnOf(const ResultTable& table, const std::string& name) {
  const auto found = std::ranges::find(table, name, &ResultColumn::name);
  if (found != table.end()) return *found;
  throw Error("invalid-option", "No column of the result is named " + inQuotes(name) + '.');
}

}  // namespace farrier

namespace farrier::findings {

ResultColumn numbers(std::string name, std::vector<double> values) {
  return {.name = std::move(name), .values = std::move(values)};
}

ResultColumn texts(std::string name, std::vector<std::string> values) {
  ResultColumn column{.name = std::move(name), .type = ColumnType::text};
  std::map<std::string, std::uint32_t> codes;
  for (std::string& value : values) {
    const auto [entry, isNew] = codes.emplace(value, codes.size());
    column.codes.push_back(entry->second);
    if (isNew) column.labels.push_back(std::move(value));
  }
  return column;
}

ResultColumn Placement::spread(std::string name, std::span<const double> values) const {
  std::vector<double> all(tableRows, notANumber);
  for (std::size_t i = 0; i < rows.size(); ++i) all[rows[i]] = values[i];
  return numbers(std::move(name), std::move(all));
}

ResultColumn Placement::likeliest(std::string name, const Matrix& probabilities,
                                  std::vector<std::string> labels) const {
  std::vector<std::uint32_t> codes(tableRows, static_cast<std::uint32_t>(labels.size()));
  labels.emplace_back();
  for (int i = 0; i < probabilities.rows; ++i)
    codes[rows[i]] = static_cast<std::uint32_t>(likeliestClass(probabilities, i));
  return {.name = std::move(name),
          .type = ColumnType::text,
          .codes = std::move(codes),
          .labels = std::move(labels)};
}

ResultTable Placement::classes(std::string name, const Matrix& probabilities,
                               const std::vector<std::string>& labels) const {
  ResultTable table{likeliest(std::move(name), probabilities, labels)};
  for (int k = 0; k < probabilities.columns; ++k)
    table.push_back(spread("probability_" + labels[k], columnOf(probabilities, k)));
  return table;
}

ResultTable stacked(ResultTable top, const ResultTable& bottom) {
  for (std::size_t j = 0; j < top.size(); ++j) {
    append(top[j].values, bottom[j].values);
    for (const std::uint32_t code : bottom[j].codes)
      top[j].codes.push_back(code + static_cast<std::uint32_t>(top[j].labels.size()));
    append(top[j].labels, bottom[j].labels);
  }
  return top;
}

ResultTable originals(const TableIndex& index, const Columns& columns, Column id) {
  ResultTable table;
  for (const Column column : columns) {
    if (!column) continue;
    table.push_back({.name = column->name,
                     .type = column != id && holdsNumbers(*column) ? ColumnType::number : ColumnType::text,
                     .original = index.placeOf(column)});
  }
  return table;
}

ResultTable beside(ResultTable originals, ResultTable results) {
  std::set<std::string> taken;
  for (const ResultColumn& result : results) taken.insert(fold(result.name));
  std::set<std::string> given;
  for (ResultColumn& column : originals) {
    const std::string name = taken.contains(fold(column.name)) ? column.name + " (input)" : column.name;
    column.name = name;
    for (int copy = 2; !given.insert(column.name).second; ++copy) column.name = worded("{} ({})", name, copy);
  }
  append(originals, std::move(results));
  return originals;
}

ResultTable withStatus(ResultTable results, ResultColumn status, const TableIndex& index) {
  results.push_back(std::move(status));
  const std::vector<FileRun>& runs = index.table.fileRuns;
  if (runs.empty() || (runs.size() == 1 && runs[0].fileRow <= 2)) return results;
  results.push_back(eachOf("file_row", allRows(index.table.rows), [&](int row) {
    const std::optional<int> fileRow = index.fileRow(row);
    return fileRow ? *fileRow : notANumber;
  }));
  return results;
}

std::string snakeCase(std::string_view name) {
  std::string snake;
  for (const char letter : name) {
    const bool isCapital = letter >= 'A' && letter <= 'Z';
    if (isCapital) snake += '_';
    snake += isCapital ? static_cast<char>(letter - 'A' + 'a') : letter;
  }
  return snake;
}

}  // namespace farrier::findings
