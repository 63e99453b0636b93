#pragma once

#include <cmath>
#include <span>
#include <string>
#include <vector>

#include "farrier/table.hpp"
#include "numerics/scalar.hpp"

// Reads the cells of a column, whatever its type.

namespace farrier::tables {

/// Rows of a table, from 0.
using RowSpan = std::span<const int>;

inline bool holdsNumbers(const TableColumn& column) { return column.type == ColumnType::number; }

inline double numberAt(const TableColumn& column, int row) {
  return column.values.empty() ? notANumber : column.values[row];
}

inline bool hasLabel(const TableColumn& column, int row) {
  return row < std::ssize(column.codes) && column.codes[row] != noLabel;
}

inline bool isMissing(const TableColumn& column, int row) {
  return !hasLabel(column, row) && std::isnan(numberAt(column, row));
}

/// The cell as it was typed, or else its number written out. Empty if it is missing.
std::string labelAt(const TableColumn& column, int row);

std::vector<std::string> labelsAt(const TableColumn& column, RowSpan rows);

/// An infinite value is as unusable as a missing one, and becomes NaN.
std::vector<double> numbersAt(const TableColumn& column, RowSpan rows);

/// The distinct labels of those rows, sorted so that the first does not depend on the order of the rows.
std::vector<std::string> levelsOf(const TableColumn& column, RowSpan rows);

/// Each row's place among `levels`, or NaN if it is missing or its label is not one of them. Failing
/// its label, a number is found by its value.
std::vector<double> levelCodes(const TableColumn& column, RowSpan rows, std::span<const std::string> levels);

/// The distinct finite values of those rows, in order.
std::vector<double> distinctNumbers(const TableColumn& column, RowSpan rows);

std::vector<int> allRows(int count);

}  // namespace farrier::tables
