#include "tables/new_rows.hpp"

#include <algorithm>

#include "farrier/error.hpp"
#include "model/parts.hpp"
#include "support/lists.hpp"
#include "support/wording.hpp"
#include "tables/matrix_predictors.hpp"
#include "tables/predictors.hpp"
#include "tables/roles.hpp"
#include "tables/tidy.hpp"
#include "terms/coding.hpp"

namespace farrier::tables {
namespace {

Columns requireColumns(const TableIndex& index, const std::vector<std::string>& names) {
  Columns columns;
  std::vector<std::string> absent;
  for (const std::string& name : names) {
    if (!columns.emplace_back(index.find(name))) absent.push_back(name);
  }
  if (absent.empty()) return columns;
  const bool lacksMost = absent.size() > 1 && 2 * absent.size() > names.size();
  throw Error("invalid-data", worded("The file lacks {} that the model needs: {}.{}",
                                     counted(static_cast<double>(absent.size()), "column"), listed(absent),
                                     lacksMost ? " If the file has them in rows, transpose it." : ""));
}

/// "G2 (3)" is "G2".
std::string unnumbered(const std::string& name) {
  const std::size_t open = name.rfind(" (");
  const bool isNumbered = open != std::string::npos && name.ends_with(')') && open + 3 < name.size() &&
                          name.find_first_not_of("0123456789", open + 2) == name.size() - 1;
  return isNumbered ? name.substr(0, open) : name;
}

/// Readers tell repeated names apart by order alone, as "G2" and "G2 (2)", so another order may swap them.
void refuseReorderedRepeats(const TableIndex& index, const Columns& columns) {
  if (std::ranges::is_sorted(columns)) return;
  std::vector<std::string> repeated;
  for (const Column column : columns) {
    const std::string name = unnumbered(column->name);
    if (index.find(name) && index.find(name + " (2)") && !contains(repeated, name)) repeated.push_back(name);
  }
  if (repeated.empty()) return;
  throw Error("invalid-data",
              worded("More than one column is named {}, and the columns are not in the model's order, so "
                     "there is no telling which is which. Put them in the order of the training file, or "
                     "give them distinct names in both files.",
                     listed(repeated)));
}

/// Filling would give such a file the narrowest of intervals. One row alone may lack a value like any other.
void refuseEmptyColumns(const Columns& columns, const std::vector<EncodedColumn>& variables, RowSpan rows) {
  std::vector<std::string> empty;
  std::string example;
  for (std::size_t j = 0; j < columns.size(); ++j) {
    const TableColumn& column = *columns[j];
    const auto present = std::ranges::find_if(rows, [&](int row) { return !isMissing(column, row); });
    const bool hasNumber =
        std::ranges::any_of(column.values, [](double value) { return std::isfinite(value); });
    if (present == rows.end() ? rows.size() <= 1 : variables[j].levels || hasNumber) continue;
    if (empty.empty() && present != rows.end())
      example = ": the cells are such as " + inQuotes(labelAt(column, *present));
    empty.push_back(column.name);
  }
  if (empty.empty()) return;
  throw Error("invalid-data",
              worded("The model needs {}, but no row has a usable value there{}.", listed(empty), example));
}

/// Leaves out the rows that cannot be predicted. Returns how many values each row lacks, if gaps are filled.
std::vector<int> screenRows(const Columns& columns, const std::vector<EncodedColumn>& variables,
                            bool fillsGaps, RowSpan rows, RowStatuses& statuses) {
  std::vector<int> gaps(rows.size());
  for (std::size_t j = 0; j < columns.size(); ++j) {
    const TableColumn& column = *columns[j];
    const auto& levels = variables[j].levels;
    if (!levels && !fillsGaps) statuses.requireNumbers(column);
    const std::vector<double> values = levels ? levelCodes(column, rows, *levels) : numbersAt(column, rows);
    for (const int row : rows) {
      if (!std::isnan(values[row]) || !statuses.isUsed(row)) continue;
      if (levels && isMissing(column, row) && levels->back() == missingLabel) continue;
      if (levels && !isMissing(column, row)) {
        statuses.leaveOut(row, column.name + " has the unseen level " + inQuotes(labelAt(column, row)));
      } else if (!fillsGaps) {
        statuses.leaveOut(row, column.name + " is missing");
      } else if (++gaps[row] == std::ssize(columns)) {
        statuses.leaveOut(row, "no predictor has a value");
      }
    }
  }
  return gaps;
}

void requireExposures(const TableColumn& exposure, RowStatuses& statuses) {
  statuses.requireNumbers(exposure);
  for (int row = 0; row < std::ssize(exposure.values); ++row) {
    if (exposure.values[row] <= 0) statuses.leaveOut(row, exposure.name + " is not above 0");
  }
}

/// Each row's label as the model spells it. Calls `onUnmet` with those that the model has not met.
Labels knownLabels(const TableColumn& column, RowSpan rows, const Labels& known, auto onUnmet) {
  const std::vector<double> places = levelCodes(column, rows, known);
  Labels labels;
  for (std::size_t i = 0; i < rows.size(); ++i) {
    if (std::isnan(places[i])) onUnmet(rows[i]);
    labels.push_back(std::isnan(places[i]) ? labelAt(column, rows[i]) : known[static_cast<int>(places[i])]);
  }
  return labels;
}

void askOfAbsentOffset(Reading& reading, const ModelEncoding& encoding, Column offset, Column exposure) {
  const bool lacksExposure = encoding.exposure && !exposure;
  if (!lacksExposure && (encoding.offset ? offset : exposure)) return;
  const std::optional<std::string>& name = lacksExposure ? encoding.exposure : encoding.offset;
  reading.ask(Doubt::noOffset,
              worded("The model was fitted with {}, which the table lacks. Add that column if you can.",
                     name ? worded("the {} {}", lacksExposure ? "exposure" : "offset", inQuotes(*name))
                          : "an offset"),
              {}, lacksExposure ? "Predict for one unit of it" : "Predict at an offset of 0");
  reading.say(lacksExposure ? worded("Each prediction is for one unit of {}.", inQuotes(*name))
                            : "Each prediction is at an offset of 0.");
}

/// Limits are read as they were in training, unless an option says otherwise.
void tidyLike(const ModelEncoding& encoding, const Columns& columns, Reading& reading) {
  Columns categories, numbers;
  for (std::size_t j = 0; j < columns.size(); ++j) {
    const auto& levels = encoding.predictors[j].levels;
    // A model of format 1 or 2 may have "?" as a label.
    if (!levels || !(contains(*levels, "?") || contains(*levels, ".")))
      (levels ? categories : numbers).push_back(columns[j]);
  }
  tidyLabels(reading, categories);
  // New rows may have nothing but limits, which a reader takes for text.
  for (const Column column : numbers) {
    if (column->type != ColumnType::text) continue;
    reading.edit(column).type = ColumnType::number;
    reading.edit(column).values.resize(reading.index.table.rows, notANumber);
  }
  if (!reading.options.bounds && encoding.bounds != BoundRule::labels)
    reading.options.bounds = encoding.bounds;
  settleBounds(reading, numbers, false);
}

/// A matrix's predictors follow the table's. Takes them from the end of `variables`, and returns their
/// columns.
std::vector<int> takeMatrixColumns(std::vector<EncodedColumn>& variables,
                                   const std::vector<std::string>& names) {
  std::map<std::string_view, int> places;
  for (const std::string& name : names) places.emplace(name, places.size());
  std::vector<int> columns;
  for (; !variables.empty() && places.contains(variables.back().name); variables.pop_back())
    columns.push_back(places[variables.back().name]);
  std::ranges::reverse(columns);
  return columns;
}

Labels strataOf(const Model& model) {
  Labels strata;
  if (!model.hazards) return strata;
  for (const BaselineHazard& hazard : *model.hazards) {
    if (hazard.stratum) strata.push_back(*hazard.stratum);
  }
  return strata;
}

}  // namespace

NewRows::NewRows(Reading& reading, Column id, const MatrixPredictors& more, PredictOptions& request)
    : statuses(reading.index.table) {
  const TableIndex& index = reading.index;
  const Model& model = request.model;
  const terms::Coding coding(model);
  const ModelEncoding& encoding = coding.encoding();
  std::vector<EncodedColumn> variables = encoding.predictors;
  const std::vector<int> inMatrix = takeMatrixColumns(variables, namesInMatrix(more, index));
  std::vector<std::string> names;
  for (const EncodedColumn& variable : variables) names.push_back(variable.name);
  const Columns columns = requireColumns(index, names);
  refuseReorderedRepeats(index, columns);
  const auto columnFor = [&](const std::optional<std::string>& name, bool isRequired) -> Column {
    if (!name) return nullptr;
    return isRequired ? requireColumns(index, {*name})[0] : index.find(*name);
  };
  // Survival, unlike a relative hazard, depends on the stratum.
  const bool needsBaseline = request.times.has_value();
  const Column offset = columnFor(encoding.offset, false);
  const Column stratum = columnFor(encoding.strata, needsBaseline);
  Columns clusters;
  for (const SavedClusters* saved : groupingsOf(model)) {
    const std::optional<std::string>& name = saved->grouping ? saved->grouping : encoding.cluster;
    if (clusters.emplace_back(columnFor(name, false)) || !name) continue;
    warnings.push_back(
        {"no-cluster", worded("The file has no column {}, so each row is predicted as one of a new cluster.",
                              inQuotes(*name))});
  }
  exposure = columnFor(encoding.exposure, false);
  const bool hasOffset = model.linear && model.linear->hasOffset.value_or(false);
  if (hasOffset) askOfAbsentOffset(reading, encoding, offset, exposure);
  Needs needs(index);
  for (std::size_t j = 0; j < columns.size(); ++j)
    variables[j].levels ? needs.labels(columns[j]) : needs.numbersOrDays(columns[j]);
  for (const Column cluster : clusters) needs.labels(cluster);
  needs.cells({offset, exposure}).labels(stratum).labels(id).require();
  tidyLike(encoding, columns, reading);

  const std::vector<int> all = allRows(index.table.rows);
  refuseEmptyColumns(columns, variables, all);
  const std::vector<int> gaps = screenRows(columns, variables, model.medians || model.gaps, all, statuses);
  for (const int row : all) {
    if (gaps[row] > 0) notes[row].push_back(counted(gaps[row], "value") + " filled");
  }
  requireAdmissible(coding, columns);
  if (offset) statuses.requireNumbers(*offset);
  if (exposure) requireExposures(*exposure, statuses);
  if (stratum) {
    if (needsBaseline) statuses.requirePresent(*stratum);
    knownLabels(*stratum, all, strataOf(model), [&](int row) {
      const std::string fault = stratum->name + " has the unseen stratum " + inQuotes(labelAt(*stratum, row));
      needsBaseline ? statuses.leaveOut(row, fault) : notes[row].push_back(fault);
    });
  }

  rows = statuses.used();
  terms::requireDesignSize("The design", static_cast<double>(rows.size()),
                           coding.storedWidth() - static_cast<double>(inMatrix.size()));
  Matrix inputs = inputsAt(columns, variables, rows);
  if (more.matrix) inputs = besideMatrix(std::move(inputs), *more.matrix, rows, inMatrix);
  request.x = coding.make(inputs);
  request.names = coding.names();
  request.offset = offsetsAt(offset, exposure, rows);
  if (hasOffset && !request.offset) request.offset.emplace(rows.size());
  if (stratum && needsBaseline) request.strata = knownLabels(*stratum, rows, strataOf(model), [](int) {});
  supplyClusters(clusters, request);
  append(warnings, statuses.warnings());
  reportGaps(reading, model, gaps);
}

void NewRows::requireAdmissible(const terms::Coding& coding, const Columns& columns) {
  for (int j = 0; j < std::ssize(columns); ++j) {
    for (int row = 0; row < std::ssize(columns[j]->values); ++row) {
      if (const char* fault = coding.ownTerm(j).kind->faultOf(columns[j]->values[row]))
        statuses.leaveOut(row, columns[j]->name + ' ' + fault);
    }
  }
}

void NewRows::supplyClusters(const Columns& clusters, PredictOptions& request) {
  const auto groupings = groupingsOf(request.model);
  for (std::size_t g = 0; g < groupings.size(); ++g) {
    Labels& labels = request.groupings.emplace_back().labels;
    if (!clusters[g]) continue;
    const std::string note = groupings.size() == 1 ? "new cluster" : "new cluster of " + clusters[g]->name;
    labels =
        knownLabels(*clusters[g], rows, groupings[g]->names, [&](int row) { notes[row].push_back(note); });
  }
}

void NewRows::reportGaps(Reading& reading, const Model& model, const std::vector<int>& gaps) {
  const auto patched =
      static_cast<double>(std::ranges::count_if(rows, [&](int row) { return gaps[row] > 0; }));
  if (patched == 0) return;
  if (model.gaps) {
    reading.say(worded(
        "Missing values in {} were filled from the rest of each row, and the intervals allow for that.",
        counted(patched, "row")));
    return;
  }
  warnings.push_back({"filled-with-medians",
                      worded("Missing or unreadable values in {} were filled with the training medians.",
                             counted(patched, "row"))});
}

}  // namespace farrier::tables
