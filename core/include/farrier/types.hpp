#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "farrier/message.hpp"
#include "farrier/progress.hpp"

namespace farrier {

using Seed = std::uint32_t;

/// A host gives these as a plain list, which can be saved as JSON.
using PlainNumbers = std::vector<double>;

/// A matrix in column-major order. The `x` of a regression, a lasso or a prediction may be sparse.
struct Matrix {
  int rows = 0;
  int columns = 0;
  std::vector<double> values;
  /// If it is sparse: column j has the entries of `values` and `rowIndices` from `columnStarts[j]` up to
  /// `columnStarts[j + 1]`. All count from 0, and rows rise within a column.
  std::optional<std::vector<std::uint32_t>> columnStarts = {};
  std::optional<std::vector<std::uint32_t>> rowIndices = {};

  static Matrix zeros(int rows, int columns) {
    return {rows, columns, std::vector<double>(static_cast<std::size_t>(rows) * columns)};
  }
  double& operator()(int row, int column) { return values[static_cast<std::size_t>(column) * rows + row]; }
  double operator()(int row, int column) const {
    return values[static_cast<std::size_t>(column) * rows + row];
  }
};

/// A reason to doubt a fit. `code` is stable across releases; `message` says what to do.
struct Warning {
  std::string code;
  Message message;
};

/// A posterior distribution, with an equal-tailed interval at the fit's `level`.
struct Summary {
  double mean = 0;
  double sd = 0;
  double median = 0;
  double lower = 0;
  double upper = 0;
};

/// The posterior of a scale such as τ, whose mean may be infinite.
struct ScaleSummary {
  double median = 0;
  double lower = 0;
  double upper = 0;
  /// The mean of its natural logarithm.
  double logMean = 0;
  double logSd = 0;
};

std::string version();

}  // namespace farrier
