#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "farrier/family.hpp"
#include "farrier/types.hpp"

// The checks of x, y and names that every regression makes before it starts.

namespace farrier {

/// The names as given, which must be distinct and one per column, or else x1, x2, ...
std::vector<std::string> columnNames(const std::optional<std::vector<std::string>>& names, int columns);

/// `values` must be rows × columns long. They may be missing.
void requireShape(std::string_view option, const Matrix& matrix);

/// y must be finite, and as long as x has rows, which must be at least 3.
void requireValuePerRow(std::span<const double> y, int rows);

void requireVaried(std::span<const double> y);

/// All of the above, for a measurement, and x must be finite. Returns the names of the columns.
std::vector<std::string> checkRegressionData(const Matrix& x, std::span<const double> y,
                                             const std::optional<std::vector<std::string>>& names);

/// The indices of `columns`, in the order given and without repeats.
std::vector<int> resolveColumns(std::string_view option, std::span<const ColumnRef> columns,
                                std::span<const std::string> names);

/// For a message: `"a", "b" and "c"`, or the first five "and 12 more".
std::string listNames(std::span<const int> columns, std::span<const std::string> names);

}  // namespace farrier
