#include "tables/doubts.hpp"

#include <algorithm>
#include <bit>
#include <set>

#include "jobs/watch.hpp"
#include "tables/name_clues.hpp"
#include "tables/wording.hpp"

namespace farrier::tables {
namespace {

constexpr std::size_t mostCodesNamed = 5;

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

/// Whether `event` reads as the lack of `other`: control and case, non-responder and responder.
bool isOpposite(const Words& event, const Words& other) {
  constexpr const char* absence =
      "control|controls|ctrl|ctl|healthy|normal|benign|unaffected|negative|neg|absent|none|no|false|never|"
      "alive|living|survived|survivor|censored|wildtype|wt|placebo|untreated";
  constexpr const char* presence =
      "case|cases|disease|diseased|dead|died|death|deceased|affected|event|cancer|tumor|tumour|malignant|"
      "positive|yes|true";
  if (other.is(absence) || event.is(presence)) return false;
  const bool negates =
      event.isJoined("no|non|not|un|without", other.letters()) || event.isJoined(other.letters(), "free");
  return event.is(absence) || negates || other.is(presence);
}

std::optional<Warning> reversedEvent(const CodedOutcome& outcome) {
  if (!outcome.coding || outcome.coding->others.size() != 1) return std::nullopt;
  const auto& [column, event, others] = *outcome.coding;
  const bool isReversed = outcome.status && namesCensoring(column)
                              ? Words(event).is("1|true|yes|y")
                              : isOpposite(Words(event), Words(others[0]));
  if (!isReversed) return std::nullopt;
  return Warning{
      "event-looks-reversed",
      phrase(
          "The event is {} in {}, only because it sorts last. If you meant {}, {}. Set `event` to the one "
          "that you mean.",
          inQuotes(event), inQuotes(column), inQuotes(others[0]),
          outcome.status ? "events and censored times are swapped" : "every effect has the opposite sign")};
}

std::optional<Warning> survivalAsMeasurement(const TableIndex& index, const CodedOutcome& outcome) {
  if (factsOf(outcome.family).outcome != OutcomeForm::measurement || std::ranges::min(outcome.y) < 0)
    return std::nullopt;
  const std::vector<int> rows = allRows(index.table.rows);
  for (const Column status : statusCandidates(index, index.named(outcome.variable.name))) {
    const int values = Classes(*status, rows).count();
    if (values < 2 || values > 4) continue;
    return Warning{"looks-like-survival",
                   phrase("{} looks like a time to an event, but was fitted as a measurement, which takes a "
                          "censored time for a complete one. Use the `family` cox, with {} as the `status`.",
                          inQuotes(outcome.variable.name), inQuotes(status->name))};
  }
  return std::nullopt;
}

}  // namespace

std::vector<Warning> codeWarnings(const std::vector<SuspectedCode>& codes, const Columns& columns) {
  std::vector<Warning> warnings;
  std::set<double> said;
  for (const SuspectedCode& first : codes) {
    if (warnings.size() == mostCodesNamed || !said.insert(first.value).second) continue;
    std::vector<std::string> names;
    double cells = 0;
    for (const SuspectedCode& code : codes) {
      if (code.value != first.value) continue;
      names.push_back(columns[code.column]->name);
      cells += code.count;
    }
    const std::string rest = names.size() > 1 ? "their other values"
                                              : worded("its other values ({} to {})",
                                                       rounded(first.restLowest), rounded(first.restHighest));
    warnings.push_back({"missing-code",
                        phrase("The value {}, in {} of {}, stands apart from {} and was read as a number. If "
                               "it is a code for a missing value, add it to `extraMissingValues`.",
                               exactly(first.value), counted(cells, "cell"), listed(names), rest)});
  }
  return warnings;
}

std::vector<Warning> screeningWarnings(const Columns& others, const Columns& predictors, RowSpan rows) {
  Columns screened;
  std::vector<SuspectedCode> codes;
  std::vector<std::string> ids;
  const auto screen = [&](Column column, bool mayBeId) {
    if (!column || !holdsNumbers(*column)) return;
    const ColumnScreening found =
        screenColumns({{static_cast<int>(rows.size()), 1, numbersAt(*column, rows)}});
    for (SuspectedCode code : found.codes) {
      code.column = static_cast<int>(screened.size());
      codes.push_back(code);
    }
    screened.push_back(column);
    if (mayBeId && ((!found.serial.empty() && !namesASequence(column->name)) ||
                    (!found.wholeNumbers.empty() && namesAnId(column->name))))
      ids.push_back(column->name);
  };
  for (const Column column : others) screen(column, false);
  for (const Column column : predictors) screen(column, true);
  std::vector<Warning> warnings = codeWarnings(codes, screened);
  if (ids.empty()) return warnings;
  warnings.push_back(
      {"id-as-predictor",
       phrase("{} {}. Choose the column that names the rows with `id`, and leave out others with `exclude`.",
              listed(ids),
              ids.size() == 1 ? "looks like a row number or an ID, and was fitted as a measurement"
                              : "look like row numbers or IDs, and were fitted as measurements")});
  return warnings;
}

std::vector<Warning> repeatedIdWarnings(const TableIndex& index, Column id, RowSpan rows,
                                        bool offersCluster) {
  const Repeats repeats = id ? findRepeats(*id, rows) : Repeats{};
  if (repeats.count == 0) return {};
  Columns texts = index.all;
  std::erase_if(texts, [](Column column) { return holdsNumbers(*column); });
  Needs(index).cells(texts).require();
  const auto kind = std::ranges::find_if(texts, [&](Column column) {
    return labelAt(*column, repeats.first) != labelAt(*column, repeats.second);
  });
  const std::string example =
      kind == texts.end() ? ""
                          : ", such as " + inQuotes((*kind)->name + '=' + labelAt(**kind, repeats.first));
  return {{"repeated-ids",
           phrase("{} {} an earlier ID in {}, such as {}, and every row was fitted as independent of the "
                  "others. If they are rows of different kinds, keep one kind with `where`{}.{}",
                  counted(repeats.count, "row"), repeats.count == 1 ? "repeats" : "repeat",
                  inQuotes(id->name), inQuotes(labelAt(*id, repeats.first)), example,
                  offersCluster
                      ? phrase(" If they are measurements of one subject, make that column the `cluster`.")
                      : Message())}};
}

std::vector<Warning> outcomeWarnings(const TableIndex& index, const CodedOutcome& outcome,
                                     bool eventWasGiven) {
  std::vector<Warning> warnings;
  if (const auto doubt = eventWasGiven ? std::nullopt : reversedEvent(outcome)) warnings.push_back(*doubt);
  // Either class's coefficient can carry the whole effect, so that neither is clear.
  if (factsOf(outcome.family).isPerClass && outcome.variable.levels->size() == 2) {
    warnings.push_back({"two-classes", phrase("{} has only two classes, whose coefficients share each effect "
                                              "and hide it. Use the `family` logistic.",
                                              inQuotes(outcome.variable.name))});
  }
  if (const auto doubt = survivalAsMeasurement(index, outcome)) warnings.push_back(*doubt);
  return warnings;
}

Columns statusCandidates(const TableIndex& index, Column y) {
  if (!namesATime(y->name)) return {};
  Columns columns = index.all;
  std::erase_if(columns, [&](Column column) { return column == y || !namesAStatus(column->name); });
  return columns;
}

}  // namespace farrier::tables
