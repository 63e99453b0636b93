#include "tables/estimate_meanings.hpp"

#include <algorithm>

#include "data/missing.hpp"
#include "support/wording.hpp"
#include "tables/estimates.hpp"
#include "tables/name_clues.hpp"
#include "tables/screening/student.hpp"
#include "tables/tidy.hpp"

namespace farrier::tables {
namespace {

constexpr int mostRowsForDf = 5000;

void requireNumbersIn(const TableColumn& column, int rows) {
  int surplus = 0;
  std::string example;
  for (int row = 0; row < rows && !holdsNumbers(column); ++row) {
    const bool isText = std::isnan(numberAt(column, row)) && hasLabel(column, row);
    if (isText && example.empty()) example = labelAt(column, row);
    surplus += isText ? -1 : isMissing(column, row) ? 0 : 1;
  }
  if (surplus >= 0) return;
  throw Error("invalid-data",
              phrase("{} holds text, such as {}, and not estimates. Set `y` to a column of numbers.",
                     inQuotes(column.name), inQuotes(example)));
}

/// A heart rate is also called HR, but lies far from 1.
void settleScale(Column y, EstimateOptions& options) {
  if (options.scale || !namesARatio(y->name)) return;
  const auto negatives = std::ranges::count_if(y->values, [](double value) { return value < 0; });
  if (negatives >= 2 || 50 * negatives > std::ssize(y->values)) return;
  if (observedMedian(y->values) >= 10) askOfRatios(y);
  options.scale = EstimateScale::ratio;
}

Column numbersNamed(const TableIndex& index, bool (*isNamed)(std::string_view)) {
  const auto found = std::ranges::find_if(
      index.all, [&](Column column) { return holdsNumbers(*column) && isNamed(column->name); });
  return found == index.all.end() ? nullptr : *found;
}

/// Each of the first rows' test statistic, from a column of them or else from its standard error.
std::optional<double> dfBesidePValues(const EstimateColumns& columns, const EstimateOptions& options,
                                      Column statistic, Column p) {
  const std::vector<int> rows = allRows(std::min<int>(mostRowsForDf, static_cast<int>(p->values.size())));
  std::vector<double> t = numbersAt(statistic ? *statistic : *columns.y, rows);
  for (int row = 0; !statistic && row < std::ssize(t); ++row)
    t[row] = (options.scale == EstimateScale::ratio ? std::log(t[row]) : t[row]) / numberAt(*columns.se, row);
  return screening::impliedDf(t, numbersAt(*p, rows));
}

void settleDf(Reading& reading, const EstimateColumns& columns, EstimateOptions& options) {
  const TableIndex& index = reading.index;
  if (options.df || options.p || !(options.se || options.statistic || options.lower)) return;
  const bool isOwnStatistic = namesAStatistic(columns.y->name) && !columns.se;
  Column statistic = isOwnStatistic ? columns.y : columns.statistic;
  if (statistic && namesAZ(statistic->name)) return;
  if (const Column df = numbersNamed(index, namesDegreesOfFreedom)) {
    options.df = df->name;
    reading.say(worded("The errors allow for the degrees of freedom in {}.", inQuotes(df->name)));
    return;
  }
  const Column p = numbersNamed(index, namesAPValue);
  const bool restsOnT = statistic && namesAT(statistic->name);
  if (!statistic && !columns.se) statistic = numbersNamed(index, namesAT);
  if (p && (statistic || columns.se)) {
    Needs(index).cells({p, statistic}).require();
    if (const std::optional<double> df = dfBesidePValues(columns, options, statistic, p)) {
      if (*df == infinity) return;
      options.df = *df;
      reading.say(worded("The p-values in {} show {} degrees of freedom, which the errors allow for.",
                         inQuotes(p->name), exactly(*df)));
      return;
    }
  }
  if (!restsOnT) return;
  throw Question(
      phrase("{} holds t statistics, which give many false signals if they are read as z. Give their "
             "degrees of freedom in `df`.",
             inQuotes(statistic->name)),
      {{"Read them as z, as from large samples", "df", infinity}});
}

}  // namespace

void askOfRatios(Column y) {
  throw Question(
      worded("The estimates in {} look like ratios, for which 1 means no effect.", inQuotes(y->name)),
      {{"Fit them as ratios", "scale", "ratio"}, {"Fit them as differences", "scale", "linear"}});
}

void settleEstimates(Reading& reading, EstimateOptions& options) {
  const EstimateColumns columns(reading.index, options);
  Needs(reading.index).cells(columns.all()).require();
  settleBounds(reading, columns.all(), false);
  requireNumbersIn(*columns.y, reading.index.table.rows);
  settleScale(columns.y, options);
  const bool hasErrors = options.se || options.lower || options.upper || options.statistic || options.p;
  if (!hasErrors && (namesAZ(columns.y->name) || namesAT(columns.y->name)) &&
      !reading.takesAsIs(Doubt::zStatistic)) {
    options.se = 1.0;
    reading.say(worded("{} is named as a test statistic, so it was given a standard error of 1.",
                       inQuotes(columns.y->name)));
  }
  settleDf(reading, columns, options);
}

}  // namespace farrier::tables
