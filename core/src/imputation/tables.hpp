#pragma once

#include <span>
#include <vector>

#include "farrier/types.hpp"

// Multiple imputation by chained equations. docs/regression.md has the method and its limits.

namespace farrier::imputation {

/// Those that matter most are imputed from the others. A category counts once for each label but one.
inline constexpr int mostImputedColumns = 100;

struct Variable {
  /// 0 for a number. Otherwise its values are places among so many labels.
  int labels = 0;
  /// Its effect is to be reported, so it has a part in every equation.
  bool isKey = false;
};

struct DrawnTables {
  /// A row for each NaN of the inputs, column after column, and a column for each table.
  Matrix values;
  /// The variables past the limit. A number is filled with its mean, and a label drawn by its share.
  std::vector<int> pastLimit;
};

/// `features` say what is known of each row's outcome, the most telling first. Without them, imputed values
/// would be unrelated to it, and every effect would fade.
DrawnTables drawTables(const Matrix& inputs, std::span<const Variable> variables, const Matrix& features,
                       int tables, Seed seed);

}  // namespace farrier::imputation
