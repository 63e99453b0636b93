#include "farrier/guess_columns.hpp"

#include <algorithm>
#include <set>

#include "farrier/family_facts.hpp"
#include "jobs/watch.hpp"
#include "support/lists.hpp"
#include "tables/name_clues.hpp"
#include "tables/proposal.hpp"
#include "tables/row_statuses.hpp"

namespace farrier::tables {
namespace {

using NameTest = bool (*)(std::string_view);

/// A guess must be quick, so it screens only so many cells. A fit screens every column that it uses.
constexpr int mostCellsScreened = 1'000'000;
constexpr int fewestColumnsScreened = 3;
constexpr int mostTextsTriedAsId = 100;

/// The first of `columns` to pass the earliest test that any passes.
Column bestNamed(const Columns& columns, std::initializer_list<NameTest> tests) {
  for (const NameTest test : tests) {
    const auto found = std::ranges::find_if(columns, [&](Column column) { return test(column->name); });
    if (found != columns.end()) return *found;
  }
  return nullptr;
}

Columns without(Columns columns, std::initializer_list<NameTest> tests) {
  for (const NameTest test : tests) std::erase_if(columns, [&](Column column) { return test(column->name); });
  return columns;
}

Columns without(Columns columns, Column unwanted) {
  std::erase(columns, unwanted);
  return columns;
}

Columns ofType(Columns columns, ColumnType type) {
  std::erase_if(columns, [&](Column column) { return column->type != type; });
  return columns;
}

Column firstOf(std::initializer_list<Column> choices) {
  const auto found = std::ranges::find_if(choices, [](Column column) { return column != nullptr; });
  return found == choices.end() ? nullptr : *found;
}

Column nth(const Columns& columns, std::size_t place) {
  return place < columns.size() ? columns[place] : nullptr;
}

std::optional<std::string> nameIfAny(Column column) {
  return column ? std::optional(column->name) : std::nullopt;
}

Column guessOutcome(const Columns& columns) {
  return bestNamed(columns,
                   {[](std::string_view name) { return Words(name).is("y|outcome|response|target"); },
                    [](std::string_view name) { return Words(name).is("class|diagnosis|phenotype"); }});
}

Column guessEstimates(const Columns& numeric) {
  const Columns candidates = without(numeric, {namesAStandardError, namesALowerLimit, namesAnUpperLimit,
                                               namesAPValue, namesAnAllele, namesAnId});
  const Columns likely = without(candidates, {namesAPlaceOrSize});
  return firstOf({bestNamed(likely, {namesAnEffect, namesARatio, namesAStatistic}),
                  bestNamed(candidates, {namesAnEffect}), nth(likely, 0), nth(candidates, 0)});
}

MeansGuess guessMeans(const Columns& numeric, Column y) {
  if (!y) return {};
  MeansGuess guess{.y = y->name};
  if (namesARatio(y->name)) guess.scale = EstimateScale::ratio;
  if (namesAStatistic(y->name)) {
    guess.commonSe = 1;
    return guess;
  }
  const Columns others = without(numeric, y);
  guess.se = nameIfAny(bestNamed(others, {namesAStandardError}));
  // Only an effect has limits or a test beside it.
  if (!namesAnEffect(y->name) && !guess.scale) return guess;
  guess.lower = nameIfAny(bestNamed(others, {namesALowerLimit}));
  guess.upper = nameIfAny(bestNamed(others, {namesAnUpperLimit}));
  guess.statistic = nameIfAny(bestNamed(others, {namesAStatistic}));
  guess.p = nameIfAny(bestNamed(others, {namesAPValue}));
  if (guess.se) return guess;
  if (guess.p) guess.errorsFrom = ErrorSource::p;
  if (guess.lower && guess.upper) guess.errorsFrom = ErrorSource::limits;
  if (guess.statistic) guess.errorsFrom = ErrorSource::statistic;
  return guess;
}

CurveGuess guessCurve(const TableIndex& index, Column id, Column y) {
  const Column date = nth(ofType(index.all, ColumnType::date), 0);
  const Columns numeric = ofType(index.all, ColumnType::number);
  // With only one other column of numbers, a column that counts the rows is the input.
  if (id == date || without(numeric, id).size() < (date ? 1 : 2)) id = nullptr;
  const Columns others = without(numeric, id);
  y = firstOf({y, guessOutcome(others), nth(others, date ? 0 : 1)});
  return {nameIfAny(id), nameIfAny(firstOf({date, nth(without(others, y), 0)})), nameIfAny(y)};
}

Columns columnsToScreen(const TableIndex& index) {
  const int most = std::max(fewestColumnsScreened, mostCellsScreened / std::max(index.table.rows, 1));
  Columns columns;
  for (const Column column : ofType(index.all, ColumnType::number)) {
    if (std::ssize(columns) < most || namesAnId(column->name)) columns.push_back(column);
  }
  return columns;
}

bool labelsOrCountsRows(const TableColumn& column) {
  const auto isFraction = [](double value) { return std::isfinite(value) && value != std::floor(value); };
  if (std::ranges::any_of(column.values, isFraction)) return false;
  const Matrix values{static_cast<int>(column.values.size()), 1, column.values};
  return namesAnId(column.name) || ((namesARowNumber(column.name) || !namesASequence(column.name)) &&
                                    !screenColumns({values}).serial.empty());
}

/// The first whose leading rows all differ, with those that are named as IDs ahead of the rest.
Column guessId(Columns candidates, int rows) {
  std::ranges::stable_partition(candidates, [](Column column) { return namesAnId(column->name); });
  const std::vector<int> head = allRows(std::min(rows, ColumnsWanted{}.headRows));
  const auto found = std::ranges::find_if(candidates, [&](Column column) {
    const std::vector<std::string> labels = labelsAt(*column, head);
    return std::set(labels.begin(), labels.end()).size() == head.size();
  });
  return found == candidates.end() ? nullptr : *found;
}

ColumnGuesses guessesFor(const TableIndex& index, Column chosen, Column knownId) {
  const Columns numeric = ofType(index.all, ColumnType::number);
  const Columns screened = columnsToScreen(index);
  Columns texts;
  for (const Column column : index.all) {
    if (!holdsNumbers(*column) && std::ssize(texts) < mostTextsTriedAsId) texts.push_back(column);
  }
  const Column named = firstOf({chosen, guessOutcome(index.all)});
  const Columns statuses = namedAsStatus(index, nullptr);
  const Column time =
      named || statuses.empty() ? nullptr : bestNamed(without(numeric, {namesAStatus}), {namesATime});
  const Columns roles = without(namedAsExposureOrGrouping(index.all), named);
  Needs needs(index);
  for (const Column column : texts) needs.head(column);
  needs.cells(screened).cells(statuses).cells(named).cells(time).cells(roles).require();

  Columns numericIds = screened;
  std::erase_if(numericIds, [](Column column) { return !labelsOrCountsRows(*column); });
  append(texts, numericIds);
  const Column id = knownId ? knownId : guessId(texts, index.table.rows);

  const RowStatuses setAside(index.table);
  const std::vector<int> rows = setAside.usedCount() > 0 ? setAside.used() : std::vector<int>();
  const Column status = guessStatus(index, firstOf({named, time}), rows);
  const Column y = named ? named : status ? time : nullptr;
  const Columns measured = without(numeric, id);
  RegressionGuess regression{nameIfAny(y), nameIfAny(status)};
  if (y) regression.outcome = proposeOutcome(*y, status, rows);
  if (y && factsOf(regression.outcome->family).outcome == OutcomeForm::count)
    regression.exposure = nameIfAny(guessExposure(roles, rows));
  if (y && status && namesAStop(y->name)) regression.start = nameIfAny(bestNamed(numeric, {namesAStart}));
  regression.cluster = nameIfAny(guessGrouping(roles, rows));
  return {.id = nameIfAny(id),
          .numericIds = namesOfColumns(numericIds),
          .regression = std::move(regression),
          .means = guessMeans(measured, firstOf({chosen, guessEstimates(measured), nth(numeric, 0)})),
          .curve = guessCurve(index, id, chosen)};
}

}  // namespace
}  // namespace farrier::tables

namespace farrier {

ColumnGuesses guessColumns(const GuessColumnsOptions& options, const OnProgress& onProgress) {
  const Watch watch(onProgress);
  const tables::TableIndex index(options.table);
  return tables::guessesFor(index, index.namedIfAny(options.y), index.namedIfAny(options.id));
}

}  // namespace farrier
