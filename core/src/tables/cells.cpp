#include "tables/cells.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <set>

#include "jobs/watch.hpp"
#include "support/wording.hpp"
#include "tables/text.hpp"

namespace farrier {

TableColumn numberColumn(std::string name, std::vector<double> values) {
  return {.name = std::move(name), .values = std::move(values)};
}

TableColumn textColumn(std::string name, std::vector<std::string> cells) {
  TableColumn column{.name = std::move(name), .type = ColumnType::text, .labels = std::move(cells)};
  for (const std::string& cell : column.labels)
    column.codes.push_back(cell.empty() ? noLabel : static_cast<std::uint32_t>(column.codes.size()));
  return column;
}

}  // namespace farrier

namespace farrier::tables {

std::string labelAt(const TableColumn& column, int row) {
  if (hasLabel(column, row)) return column.labels[column.codes[row]];
  return isMissing(column, row) ? "" : exactly(column.values[row]);
}

std::vector<std::string> labelsAt(const TableColumn& column, RowSpan rows) {
  std::vector<std::string> labels;
  for (const int row : rows) labels.push_back(labelAt(column, row));
  return labels;
}

std::vector<double> numbersAt(const TableColumn& column, RowSpan rows) {
  checkpoint();
  std::vector<double> numbers(rows.size());
  for (std::size_t i = 0; i < rows.size(); ++i) {
    const double value = numberAt(column, rows[i]);
    numbers[i] = std::isfinite(value) ? value : notANumber;
  }
  return numbers;
}

std::vector<std::string> levelsOf(const TableColumn& column, RowSpan rows) {
  std::set<std::string> distinct;
  std::vector<bool> isMet(column.labels.size());
  for (const int row : rows) {
    checkpointAt(row);
    if (isMissing(column, row) || (hasLabel(column, row) && isMet[column.codes[row]])) continue;
    if (hasLabel(column, row)) isMet[column.codes[row]] = true;
    distinct.insert(labelAt(column, row));
  }
  std::vector<std::string> levels;
  for (std::size_t k = 0; column.keepsOrder && k < column.labels.size(); ++k) {
    if (distinct.erase(column.labels[k]) > 0) levels.push_back(column.labels[k]);
  }
  std::map<std::u32string, const std::string*> byKey;
  for (const std::string& label : distinct) {
    checkpointAt(byKey.size());
    byKey.emplace(sortKey(label), &label);
  }
  for (const auto& [key, label] : byKey) levels.push_back(*label);
  return levels;
}

std::vector<double> levelCodes(const TableColumn& column, RowSpan rows, std::span<const std::string> levels) {
  const NameFinder find(levels);
  const auto valueOf = [](const std::string& label) {
    return isIdInDigits(label) ? std::nullopt : numberSpelt(label);
  };
  std::map<double, int> byValue;
  for (int place = 0; place < std::ssize(levels); ++place) {
    if (const std::optional<double> value = valueOf(levels[place])) byValue.emplace(*value, place);
  }
  const auto placeAt = [&](int row) -> double {
    const std::string label = labelAt(column, row);
    if (const std::optional<int> place = find(label)) return *place;
    const std::optional<double> value = valueOf(label);
    return value && byValue.contains(*value) ? byValue[*value] : notANumber;
  };
  constexpr double unmet = -1;
  std::vector<double> placeOfCode(column.labels.size(), unmet);
  std::vector<double> codes;
  codes.reserve(rows.size());
  for (const int row : rows) {
    checkpointAt(row);
    if (!hasLabel(column, row)) {
      codes.push_back(isMissing(column, row) ? notANumber : placeAt(row));
      continue;
    }
    double& place = placeOfCode[column.codes[row]];
    if (place == unmet) place = placeAt(row);
    codes.push_back(place);
  }
  return codes;
}

std::vector<double> distinctNumbers(const TableColumn& column, RowSpan rows) {
  std::vector<double> numbers = numbersAt(column, rows);
  std::erase_if(numbers, [](double value) { return std::isnan(value); });
  std::sort(numbers.begin(), numbers.end());
  numbers.erase(std::unique(numbers.begin(), numbers.end()), numbers.end());
  return numbers;
}

std::vector<int> allRows(int count) {
  std::vector<int> rows(count);
  std::iota(rows.begin(), rows.end(), 0);
  return rows;
}

}  // namespace farrier::tables
