#include "data/columns.hpp"

#include <algorithm>
#include <set>

#include "numerics/moments.hpp"
#include "support/checks.hpp"

namespace farrier {
namespace {

constexpr int fewestRows = 3;

int resolveColumn(std::string_view option, const ColumnRef& column, std::span<const std::string> names) {
  const int count = static_cast<int>(names.size());
  if (const int* index = std::get_if<int>(&column)) {
    require(*index >= 0 && *index < count, option, "names, or indices from 0 to " + show(count - 1), *index);
    return *index;
  }
  const auto& name = std::get<std::string>(column);
  const auto found = std::ranges::find(names, name);
  if (found == names.end()) refuse(option, "among the names of the columns", '"' + name + '"');
  return static_cast<int>(found - names.begin());
}

}  // namespace

std::vector<std::string> columnNames(const std::optional<std::vector<std::string>>& names, int columns) {
  if (!names) {
    std::vector<std::string> numbered(columns);
    for (int j = 0; j < columns; ++j) numbered[j] = 'x' + std::to_string(j + 1);
    return numbered;
  }
  if (names->size() != columns) {
    refuse("names", "one for each of the " + show(columns) + " columns of x", std::to_string(names->size()),
           "invalid-data");
  }
  std::set<std::string_view> seen;
  for (const std::string& name : *names) {
    if (!seen.insert(name).second) refuse("names", "distinct", '"' + name + "\" twice", "invalid-data");
  }
  return *names;
}

void requireShape(std::string_view option, const Matrix& matrix) {
  requireDense(option, matrix);
  const double cells = static_cast<double>(matrix.rows) * matrix.columns;
  if (matrix.rows > 0 && matrix.columns > 0 && cells == static_cast<double>(matrix.values.size())) return;
  refuse(option, "a matrix of at least one row and one column, with rows × columns values",
         show(matrix.rows) + " × " + show(matrix.columns) + " with " + std::to_string(matrix.values.size()),
         "invalid-data");
}

void requireValuePerRow(std::span<const double> y, int rows) {
  requireData("y", y);
  const std::string length = std::to_string(y.size());
  if (y.size() != rows) {
    refuse("y", "one value for each of the " + show(rows) + " rows of x", length, "invalid-data");
  }
  if (rows < fewestRows) refuse("y", "at least " + show(fewestRows) + " values", length, "invalid-data");
}

void requireVaried(std::span<const double> y) {
  if (isConstant(y)) {
    refuse("y", "varied, since a constant leaves nothing to explain", show(y[0]) + " in every row",
           "invalid-data");
  }
}

std::vector<std::string> checkRegressionData(const Matrix& x, std::span<const double> y,
                                             const std::optional<std::vector<std::string>>& names) {
  requireData("x", x);
  requireValuePerRow(y, x.rows);
  requireVaried(y);
  return columnNames(names, x.columns);
}

std::vector<int> resolveColumns(std::string_view option, std::span<const ColumnRef> columns,
                                std::span<const std::string> names) {
  std::vector<int> indices;
  std::vector<bool> seen(names.size());
  for (const ColumnRef& column : columns) {
    const int index = resolveColumn(option, column, names);
    if (!seen[index]) indices.push_back(index);
    seen[index] = true;
  }
  return indices;
}

std::string listNames(std::span<const int> columns, std::span<const std::string> names) {
  const std::size_t shown = columns.size() > 6 ? 5 : columns.size();
  std::string list;
  for (std::size_t k = 0; k < shown; ++k) {
    if (k > 0) list += k + 1 == columns.size() ? " and " : ", ";
    list += '"' + names[columns[k]] + '"';
  }
  if (shown < columns.size()) list += " and " + std::to_string(columns.size() - shown) + " more";
  return list;
}

}  // namespace farrier
