#pragma once

#include <optional>
#include <string>
#include <vector>

#include "farrier/model.hpp"
#include "farrier/types.hpp"

namespace farrier {

struct ImputeOptions {
  /// From `fitCovariance`.
  Model model;
  /// New rows, with NaN or null where a value is missing.
  Matrix x;
  /// Of the columns of `x`, to match them to the model's. Left out, they are taken in the model's order.
  std::optional<std::vector<std::string>> names;
};

/// Both matrices have the model's columns, in the model's order.
struct Imputation {
  std::vector<std::string> names;
  /// The rows, with each gap filled by its mean given the rest of its row.
  Matrix values;
  /// The standard error of each filled value, and 0 where the value was given.
  Matrix se;
  std::vector<Warning> warnings;
};

/// Fills the missing entries of new rows from a covariance model, with standard errors.
Imputation impute(const ImputeOptions& options, const OnProgress& onProgress = {});

struct ScoreImputationOptions {
  Model model;
  /// Rows that the model has not seen, with nothing missing.
  Matrix x;
  std::optional<std::vector<std::string>> names;
  /// The share of each row to hide.
  double share = 0.5;
  /// How many times to hide and fill each row.
  int repeats = 20;
  /// One seed hides the same entries from every model.
  Seed seed = 1;
};

struct ScoreImputationSettings {
  double share = 0;
  int repeats = 0;
  Seed seed = 0;
  std::string version;
};

struct ImputationScore {
  /// Summed over the hidden entries and averaged over the repeats, as in the paper's Table 3.
  double squaredError = 0;
  /// Per hidden entry.
  double rmse = 0;
  /// The share of hidden values within 1.96 standard errors of the filled value.
  double coverage = 0;
  ScoreImputationSettings settings;
};

/// Hides random entries of complete rows, and measures how well a covariance model fills them.
ImputationScore scoreImputation(const ScoreImputationOptions& options, const OnProgress& onProgress = {});

}  // namespace farrier
