#include "tables/proposal.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "families/classes.hpp"
#include "families/shapes.hpp"
#include "support/lists.hpp"
#include "support/wording.hpp"
#include "tables/coded_outcome.hpp"
#include "tables/name_clues.hpp"

namespace farrier::tables {
namespace {

constexpr int mostGrades = 7;

/// Each from its lowest step, with a bar at both ends.
constexpr std::array<std::string_view, 8> scales{
    "|none|absent|normal|minimal|mild|moderate|marked|severe|very severe|critical|",
    "|none|very low|low|medium|mid|middle|intermediate|moderate|high|very high|",
    "|very poor|poor|bad|fair|average|good|very good|excellent|",
    "|never|rarely|seldom|sometimes|often|usually|always|",
    "|strongly disagree|disagree|neutral|agree|strongly agree|",
    "|small|medium|large|",
    "|0|i|ii|iii|iv|v|",
    "|0|1|2|3|4|5|"};

/// "Stage II" is "ii".
std::string stepOf(const std::string& label) {
  const std::string step = fold(label);
  return step.starts_with("stage") || step.starts_with("grade") ? fold(step.substr(5)) : step;
}

/// The labels from lowest to highest, if they are those of a well-known scale.
std::optional<std::vector<std::string>> inOrderOfScale(const std::vector<std::string>& labels) {
  for (const std::string_view scale : scales) {
    std::map<std::size_t, std::string> byPlace;
    for (const std::string& label : labels) byPlace[scale.find('|' + stepOf(label) + '|')] = label;
    if (byPlace.size() < labels.size() || byPlace.contains(std::string_view::npos)) continue;
    std::vector<std::string> levels;
    for (const auto& [place, label] : byPlace) levels.push_back(label);
    return levels;
  }
  return std::nullopt;
}

OutcomeProposal proposeForText(const Classes& classes) {
  if (classes.count() > mostClasses)
    return {Family::multinomial, "holds text, with more labels than a fit can take"};
  if (classes.count() == 2) return {Family::logistic, "has two values"};
  if (classes.column.isOrdered) return {Family::ordinal, "holds ordered grades", classes.labels()};
  if (auto levels = inOrderOfScale(classes.labels()))
    return {Family::ordinal, "holds the steps of a scale", std::move(levels)};
  return {Family::multinomial, "holds " + counted(classes.count(), "label")};
}

std::optional<OutcomeProposal> proposeForWholeNumbers(const std::string& name,
                                                      const std::vector<double>& values, int distinct) {
  // In a handful of rows, any measurement has few values.
  const bool areFew = distinct > 2 && distinct <= mostGrades && std::ssize(values) >= 2 * distinct;
  const std::string few = worded("holds {} whole numbers", distinct);
  if (areFew && namesAClass(name)) return {{Family::multinomial, few + " and is named as a class"}};
  const auto [least, most] = std::ranges::minmax(values);
  if (least >= 0 && namesACount(name))
    return {{Family::negativeBinomial, "holds whole numbers and is named as a count"}};
  if (areFew && (namesAGrade(name) || (least == 1 && most == distinct))) return {{Family::ordinal, few}};
  // Marks out of 100 also start at 0, but do not crowd there.
  const double third = most / 3;
  const bool crowdsLow =
      2 * std::ranges::count_if(values, [&](double value) { return value <= third; }) > std::ssize(values);
  if (least == 0 && (crowdsLow || areFew))
    return {{Family::negativeBinomial, "holds whole numbers from 0 up"}};
  // Whatever a fit as a measurement would go on to doubt.
  if (looksLikeClasses(values)) return {{Family::ordinal, few}};
  if (looksLikeCounts(values))
    return {{Family::negativeBinomial, "holds whole numbers that are skewed like counts"}};
  return std::nullopt;
}

}  // namespace

Columns namedAsStatus(const TableIndex& index, Column y) {
  Columns columns = index.all;
  std::erase_if(columns, [&](Column column) { return column == y || !namesAStatus(column->name); });
  return columns;
}

Column guessStatus(const TableIndex& index, Column y, RowSpan rows) {
  for (const Column column : namedAsStatus(index, y)) {
    const int values = Classes(*column, rows).count();
    if (values >= 1 && values <= 4) return column;
  }
  return nullptr;
}

Columns namedAsExposureOrGrouping(Columns columns) {
  std::erase_if(
      columns, [](Column column) { return !namesAnExposure(column->name) && !namesAGrouping(column->name); });
  return columns;
}

Column guessExposure(const Columns& columns, RowSpan rows) {
  const auto found = std::ranges::find_if(columns, [&](Column column) {
    return column->type == ColumnType::number && namesAnExposure(column->name) &&
           std::ranges::none_of(numbersAt(*column, rows), [](double value) { return value <= 0; });
  });
  return found == columns.end() ? nullptr : *found;
}

Column guessGrouping(const Columns& columns, RowSpan rows) {
  constexpr int fewestClusters = 8;
  const auto found = std::ranges::find_if(columns, [&](Column column) {
    if (!namesAGrouping(column->name)) return false;
    const int clusters = Classes(*column, rows).count();
    return clusters >= fewestClusters && 2 * clusters <= std::ssize(rows);
  });
  return found == columns.end() ? nullptr : *found;
}

OutcomeProposal proposeOutcome(const TableColumn& y, Column status, RowSpan rows) {
  if (!holdsNumbers(y)) return proposeForText(Classes(y, rows));
  std::vector<double> values = numbersAt(y, rows);
  std::erase_if(values, [](double value) { return std::isnan(value); });
  const bool areWhole =
      !values.empty() && std::ranges::all_of(values, [](double value) { return value == std::floor(value); });
  std::vector<double> codes;
  if (areWhole) {
    for (const SuspectedCode& code : screenColumns({{static_cast<int>(values.size()), 1, values}}).codes)
      codes.push_back(code.value);
  }
  std::erase_if(values, [&](double value) { return contains(codes, value); });
  const int distinct = Classes(y, rows).count() - static_cast<int>(codes.size());
  if (distinct == 2) return {Family::logistic, "has two values", {}, codes};
  if (status && namesATime(y.name))
    return {Family::cox, worded("is named as a time, and “{}” as its status", status->name)};
  OutcomeProposal proposal = (areWhole ? proposeForWholeNumbers(y.name, values, distinct) : std::nullopt)
                                 .value_or(OutcomeProposal{Family::gaussian, "holds a range of numbers"});
  proposal.codes = codes;
  return proposal;
}

}  // namespace farrier::tables
