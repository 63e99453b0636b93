#include "tables/tidy.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "support/wording.hpp"
#include "tables/name_clues.hpp"

namespace farrier::tables {
namespace {

struct Bound {
  double limit;
  bool isUpper;
};

std::optional<Bound> boundOf(std::string_view label) {
  const auto parsed = [](std::string_view number, bool isUpper) {
    std::string text(number);
    // A comma before three digits may group thousands. Any other is a decimal mark.
    const std::size_t comma = text.find(',');
    const bool groups = comma != std::string::npos && text.size() - comma == 4 && fold(text)[0] != '0';
    if (comma != std::string::npos) text.replace(comma, 1, groups ? "" : ".");
    const std::optional<double> limit = numberSpelt(text);
    return limit ? std::optional(Bound{*limit, isUpper}) : std::nullopt;
  };
  for (const std::string_view sign : {"<=", "≤", "<", ">=", "≥", ">"}) {
    if (label.starts_with(sign)) return parsed(label.substr(sign.size()), sign[0] == '<' || sign == "≤");
  }
  return label.ends_with('+') ? parsed(label.substr(0, label.size() - 1), false) : std::nullopt;
}

/// By the code of its label. Among text they count only if the other cells are mostly numbers, since "<30",
/// "30-40" and ">40" are labels.
std::map<std::uint32_t, Bound> boundsIn(const TableColumn& column) {
  std::map<std::uint32_t, Bound> bounds;
  if (column.type == ColumnType::date || column.values.empty()) return bounds;
  for (std::uint32_t code = 0; code < column.labels.size(); ++code) {
    if (const std::optional<Bound> bound = boundOf(column.labels[code])) bounds.emplace(code, *bound);
  }
  if (bounds.empty() || holdsNumbers(column)) return bounds;
  int surplus = 0;
  for (int row = 0; row < std::ssize(column.values); ++row) {
    if (!std::isnan(column.values[row]))
      ++surplus;
    else if (hasLabel(column, row) && !bounds.contains(column.codes[row]))
      --surplus;
  }
  return surplus > 0 ? bounds : std::map<std::uint32_t, Bound>();
}

void makeText(TableColumn& column) {
  std::vector<std::string> cells = labelsAt(column, allRows(static_cast<int>(column.values.size())));
  std::vector<double> values = std::move(column.values);
  column = textColumn(column.name, std::move(cells));
  column.values = std::move(values);
}

void replaceBounds(TableColumn& column, const std::map<std::uint32_t, Bound>& bounds, BoundRule rule) {
  if (rule == BoundRule::labels) return makeText(column);
  column.type = ColumnType::number;
  for (int row = 0; row < std::ssize(column.codes); ++row) {
    const auto found = bounds.find(column.codes[row]);
    if (found == bounds.end()) continue;
    const auto [limit, isUpper] = found->second;
    column.codes[row] = noLabel;
    if (rule != BoundRule::missing)
      column.values[row] = rule == BoundRule::half && isUpper ? limit / 2 : limit;
  }
}

[[noreturn]] void askOfBounds(const TableColumn& column, const std::map<std::uint32_t, Bound>& bounds,
                              bool mayBeLabels) {
  std::vector<Choice> choices;
  if (std::ranges::any_of(bounds, [](const auto& entry) { return entry.second.isUpper; }))
    choices.push_back({"Use half the limit", "bounds", "half"});
  choices.push_back({"Use the limit itself", "bounds", "limit"});
  choices.push_back({"Read them as missing", "bounds", "missing"});
  if (mayBeLabels) choices.push_back({"Take every cell as a label", "bounds", "labels"});
  throw Question(worded("{} has limits among its numbers, such as {}.", inQuotes(column.name),
                        inQuotes(column.labels[bounds.begin()->first])),
                 std::move(choices));
}

/// NA is also North America, Namibia and sodium.
bool naMayBeLabel(const TableColumn& column) {
  const Words name(column.name);
  if (name.contains("region|countr|continent|market|territor") ||
      name.has("nation|geo|iso|area|zone|element|ion"))
    return true;
  const std::set<std::string> labels(column.labels.begin(), column.labels.end());
  return std::ranges::count_if(labels, [](const std::string& label) {
           return Words(label).is("eu|eur|emea|apac|latam|row|europe|asia|africa|oceania|us|gb|uk|de|fr|za");
         }) >= 2;
}

}  // namespace

void tidyLabels(Reading& reading, const Columns& columns) {
  const auto marksGap = [](const std::string& label) { return label == "?" || label == "."; };
  std::vector<std::string> marked;
  for (const Column column : columns) {
    if (!column || column->type != ColumnType::text) continue;
    if (column->hasGapsSpeltNa && naMayBeLabel(*column)) {
      reading.ask(
          Doubt::naLabel,
          worded("\"NA\" in {} may be a gap, or a label such as North America.", inQuotes(column->name)),
          {{"Keep it as a label", "missingValues", std::vector<std::string>{"N/A"}}}, "Read it as missing");
    }
    if (std::ranges::none_of(column->labels, marksGap)) continue;
    marked.push_back(column->name);
    for (std::uint32_t& code : reading.edit(column).codes) {
      if (code != noLabel && marksGap(column->labels[code])) code = noLabel;
    }
  }
  if (!marked.empty())
    reading.say(worded("A lone \"?\" or \".\" in {} was read as missing.", listed(marked)));
}

bool settleBounds(Reading& reading, const Columns& columns, bool mayBeLabels) {
  const std::optional<BoundRule> rule = reading.options.bounds;
  std::vector<std::string> names;
  std::string example;
  for (const Column column : columns) {
    const auto bounds = column ? boundsIn(*column) : std::map<std::uint32_t, Bound>();
    if (bounds.empty()) continue;
    if (!rule || (rule == BoundRule::labels && !mayBeLabels)) askOfBounds(*column, bounds, mayBeLabels);
    const auto [code, bound] = *bounds.begin();
    if (names.empty()) {
      const double value = rule == BoundRule::half && bound.isUpper ? bound.limit / 2 : bound.limit;
      example = worded("{} was read as {}", inQuotes(column->labels[code]),
                       rule == BoundRule::missing  ? "missing"
                       : rule == BoundRule::labels ? "a label"
                                                   : exactly(value));
    }
    names.push_back(column->name);
    replaceBounds(reading.edit(column), bounds, *rule);
  }
  if (!names.empty()) reading.say(worded("In {}, {}, and any other limit likewise.", listed(names), example));
  return !names.empty();
}

std::optional<std::vector<std::string>> gradesWithBounds(Reading& reading, Column column) {
  if (reading.options.bounds || boundsIn(*column).empty()) return std::nullopt;
  TableColumn& grades = reading.edit(column);
  std::map<std::pair<double, int>, std::string> byValue;
  for (int row = 0; row < std::ssize(grades.values); ++row) {
    const std::optional<Bound> bound = hasLabel(grades, row) ? boundOf(labelAt(grades, row)) : std::nullopt;
    if (bound) {
      byValue[{bound->limit, bound->isUpper ? -1 : 1}] = labelAt(grades, row);
      continue;
    }
    grades.codes[row] = noLabel;
    if (!std::isnan(grades.values[row])) byValue[{grades.values[row], 0}] = labelAt(grades, row);
  }
  makeText(grades);
  std::vector<std::string> labels;
  for (const auto& [value, label] : byValue) labels.push_back(label);
  return labels;
}

void unifySpellings(Reading& reading, const Columns& columns) {
  for (const Column column : columns) {
    if (!column || !holdsNumbers(*column)) continue;
    const std::vector<int> rows = allRows(reading.index.table.rows);
    const std::size_t before = levelsOf(*column, rows).size();
    for (int row = 0; row < std::ssize(column->codes); ++row) {
      if (std::isfinite(column->values[row]) && !isIdInDigits(labelAt(*column, row)))
        reading.edit(column).codes[row] = noLabel;
    }
    if (levelsOf(*column, rows).size() < before)
      reading.say(worded("In {}, spellings of one number, such as 7 and 7.0, were read as one label.",
                         inQuotes(column->name)));
  }
}

}  // namespace farrier::tables
