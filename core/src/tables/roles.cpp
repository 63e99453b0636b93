#include "tables/roles.hpp"

#include <array>

#include "farrier/error.hpp"
#include "support/wording.hpp"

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
                               Role{"cluster", &RoleOptions::cluster, &Roles::cluster, Holds::labels},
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
}

void Roles::addNeeds(Needs& needs) const {
  needs.cells(y).labels(id);
  for (const Role& role : everyRole)
    needs.cells(this->*role.column).labels(role.holds == Holds::labels ? this->*role.column : nullptr);
}

RoleOptions Roles::names() const {
  RoleOptions names;
  for (const Role& role : everyRole) {
    if (const Column column = this->*role.column) names.*role.option = column->name;
  }
  return names;
}

void Roles::requireValues(RowStatuses& statuses, LeftOut& leftOut) const {
  leftOut.rowsWithoutOutcome = leaveOutGaps(*y, Holds::either, statuses);
  for (const Role& role : everyRole) {
    const Column column = this->*role.column;
    const int rows = column ? leaveOutGaps(*column, role.holds, statuses) : 0;
    leftOut.rowsWithoutRole += rows;
    if (rows > 0) leftOut.rolesWithGaps.push_back(column->name);
  }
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
  if (cluster) request.cluster = labelsAt(*cluster, rows);
}

std::optional<std::vector<double>> offsetsAt(Column offset, Column exposure, RowSpan rows) {
  if (!offset && !exposure) return std::nullopt;
  std::vector<double> offsets;
  for (const int row : rows)
    offsets.push_back((offset ? offset->values[row] : 0) + (exposure ? std::log(exposure->values[row]) : 0));
  return offsets;
}

}  // namespace farrier::tables
