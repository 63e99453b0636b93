#include "tables/roles.hpp"

#include <array>

#include "farrier/error.hpp"
#include "support/lists.hpp"
#include "support/wording.hpp"
#include "tables/ids.hpp"

namespace farrier::tables {
namespace {

enum class Holds : std::uint8_t { numbers, labels, either };

struct Role {
  const char* name;
  std::optional<ColumnName> RoleOptions::* option;
  Column Roles::* column;
  Holds holds;
};

constexpr std::array everyRole{Role{"offset", &RoleOptions::offset, &Roles::offset, Holds::numbers},
                               Role{"exposure", &RoleOptions::exposure, &Roles::exposure, Holds::numbers},
                               Role{"weights", &RoleOptions::weights, &Roles::weights, Holds::numbers},
                               Role{"trials", &RoleOptions::trials, &Roles::trials, Holds::numbers},
                               Role{"status", &RoleOptions::status, &Roles::status, Holds::either},
                               Role{"strata", &RoleOptions::strata, &Roles::strata, Holds::labels},
                               Role{"start", &RoleOptions::start, &Roles::start, Holds::numbers},
                               Role{"fold", &RoleOptions::fold, &Roles::fold, Holds::labels}};

int leaveOutGaps(const TableColumn& column, Holds holds, RowStatuses& statuses) {
  const bool isNumeric = holds == Holds::numbers || (holds == Holds::either && holdsNumbers(column));
  return isNumeric ? statuses.requireNumbers(column) : statuses.requirePresent(column);
}

}  // namespace

Roles::Roles(const TableIndex& index, const AnalyseRegressionOptions& options) {
  id = index.namedIfAny(options.id);
  y = index.named(options.y);
  for (const Role& role : everyRole) {
    const std::optional<ColumnName>& name = options.roles.*role.option;
    this->*role.column = index.namedIfAny(name);
    if (this->*role.column != y) continue;
    throw Error("invalid-option", phrase("{} must be another column than the outcome; received {}.",
                                         optionNamed(role.name), inQuotes(*name)));
  }
  const auto addClusters = [&](Column column) {
    if (column == y)
      throw Error("invalid-option", phrase("`cluster` must be another column than the outcome; received {}.",
                                           inQuotes(y->name)));
    if (!contains(clusters, column)) clusters.push_back(column);
  };
  for (const Column column : index.allNamed(listOf(options.roles.cluster))) addClusters(column);
  for (const std::string& text : options.terms.slopes) {
    const std::optional<Pair> pair = index.findPair(text);
    if (!pair || pair->first == pair->second) {
      throw Error("invalid-option",
                  phrase("Each of `slopes` must name a predictor and then a column of clusters, as in "
                         "days:subject; received {}.",
                         inQuotes(text)));
    }
    if (!contains(slopes, *pair)) slopes.push_back(*pair);
    addClusters(pair->second);
  }
  if (!start) return;
  const auto named = std::ranges::find_if(index.all, namesSubjects);
  subject = id ? id : named != index.all.end() && !contains(clusters, *named) ? *named : nullptr;
}

Columns Roles::all() const {
  Columns columns{y, id, status, offset, exposure, weights, trials, start};
  append(columns, labelled());
  return columns;
}

Columns Roles::labelled() const {
  Columns columns{strata, fold, subject};
  append(columns, clusters);
  return columns;
}

ColumnNames listOf(const std::optional<ColumnOrColumns>& names) {
  if (!names) return {};
  const auto* one = std::get_if<ColumnName>(&*names);
  return one ? ColumnNames{*one} : std::get<ColumnNames>(*names);
}

void Roles::addNeeds(Needs& needs) const {
  needs.cells(y).labels(id);
  for (const Role& role : everyRole) needs.cells(this->*role.column);
  for (const Column column : labelled()) needs.cells(column).labels(column);
}

RoleOptions Roles::names() const {
  RoleOptions names;
  for (const Role& role : everyRole) {
    if (const Column column = this->*role.column) names.*role.option = column->name;
  }
  if (!clusters.empty())
    names.cluster = clusters.size() == 1 ? ColumnOrColumns(clusters[0]->name) : namesOfColumns(clusters);
  return names;
}

void Roles::requireValues(RowStatuses& statuses, LeftOut& leftOut) const {
  leftOut.rowsWithoutOutcome = leaveOutGaps(*y, Holds::either, statuses);
  const auto require = [&](Column column, Holds holds) {
    const int rows = column ? leaveOutGaps(*column, holds, statuses) : 0;
    leftOut.rowsWithoutRole += rows;
    if (rows > 0) leftOut.rolesWithGaps.push_back(column->name);
  };
  for (const Role& role : everyRole) require(this->*role.column, role.holds);
  for (const Column column : clusters) require(column, Holds::labels);
  for (const Pair& pair : slopes) require(pair.first, Holds::either);
  require(subject, Holds::labels);
}

void Roles::supply(const TableIndex& index, RowSpan rows, RegressionOptions& request) const {
  for (const int row : rows) {
    if (!exposure || exposure->values[row] > 0) continue;
    throw Error("invalid-data",
                worded("{} in {} must be above 0, as an exposure is; received {}.", inQuotes(exposure->name),
                       index.rowName(row, id), exactly(exposure->values[row])));
  }
  request.offset = offsetsAt(offset, exposure, rows);
  if (weights) request.weights = numbersAt(*weights, rows);
  if (trials) request.trials = numbersAt(*trials, rows);
  if (strata) request.strata = labelsAt(*strata, rows);
  if (start) request.start = numbersAt(*start, rows);
  if (subject) request.subject = labelsAt(*subject, rows);
}

std::optional<std::vector<double>> offsetsAt(Column offset, Column exposure, RowSpan rows) {
  if (!offset && !exposure) return std::nullopt;
  std::vector<double> offsets;
  for (const int row : rows)
    offsets.push_back((offset ? offset->values[row] : 0) + (exposure ? std::log(exposure->values[row]) : 0));
  return offsets;
}

}  // namespace farrier::tables
