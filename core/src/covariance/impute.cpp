#include "farrier/impute.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "model/columns.hpp"
#include "numerics/inverse.hpp"
#include "numerics/random.hpp"
#include "numerics/scalar.hpp"
#include "numerics/slices.hpp"
#include "numerics/special.hpp"
#include "numerics/vectors.hpp"
#include "support/checks.hpp"

namespace farrier {
namespace {

constexpr int mostRepeats = 10'000;

Matrix invertModel(const Matrix& matrix) {
  if (std::optional<Matrix> inverse = inverseOf(matrix)) return std::move(*inverse);
  throw Error(
      "invalid-model",
      "The model is damaged: normal.covariance must be positive definite. Save it again from its fit.");
}

/// With precision W, the missing entries m given the observed o have covariance V = (W_mm)^-1 and mean
/// mu_m - V W_mo (x_o - mu_o).
class Imputer {
 public:
  explicit Imputer(const Model& model) {
    checkModel(model);
    if (!model.normal) {
      throw Error("invalid-model",
                  "impute needs a model from fitCovariance. Give this one to predict instead.");
    }
    mean_ = model.normal->mean;
    precision_ = invertModel(model.normal->covariance);
  }

  Imputation fill(Matrix x) {
    Matrix se = Matrix::zeros(x.rows, x.columns);
    for (int row = 0; row < x.rows; ++row) fillRow(x, se, row);
    return {.values = std::move(x), .se = std::move(se)};
  }

 private:
  void fillRow(Matrix& x, Matrix& se, int row) {
    std::vector<int> missing;
    std::vector<double> deviation(x.columns);
    for (int j = 0; j < x.columns; ++j) {
      if (std::isnan(x(row, j))) {
        missing.push_back(j);
      } else {
        deviation[j] = x(row, j) - mean_[j];
      }
    }
    if (missing.empty()) return;
    if (missing != missing_) {
      spread_ = invertModel(selectRows(selectColumns(precision_, missing), missing));
      missing_ = missing;
    }
    std::vector<double> pull;
    for (const int j : missing) pull.push_back(dot(columnOf(precision_, j), deviation));
    for (int k = 0; k < missing.size(); ++k) {
      const int j = missing[k];
      x(row, j) = mean_[j] - dot(columnOf(spread_, k), pull);
      se(row, j) = std::sqrt(spread_(k, k));
      if (std::isfinite(x(row, j))) continue;
      throw Error("invalid-data", "The values filled into x[" + show(row) +
                                      "] are too large to represent. Check that x is in the model's units.");
    }
  }

  std::vector<double> mean_;
  Matrix precision_;
  /// The last row's gaps and their V, since rows often lack the same columns.
  std::vector<int> missing_;
  Matrix spread_;
};

/// Returns the number of rows with nothing observed.
int checkRows(const Matrix& x, std::span<const std::string> names) {
  int emptyRows = 0;
  for (int i = 0; i < x.rows; ++i) {
    bool empty = true;
    for (int j = 0; j < x.columns; ++j) {
      empty = empty && std::isnan(x(i, j));
      if (!std::isinf(x(i, j))) continue;
      refuseThat('"' + names[j] + "\" in x[" + show(i) + "]", "a finite number or missing", show(x(i, j)),
                 "invalid-data");
    }
    emptyRows += empty ? 1 : 0;
  }
  return emptyRows;
}

Matrix withHiddenEntries(Matrix x, int perRow, Random& random) {
  for (int i = 0; i < x.rows; ++i) {
    for (int j = 0, left = perRow; j < x.columns; ++j) {
      if (random.index(x.columns - j) >= left) continue;
      x(i, j) = notANumber;
      --left;
    }
  }
  return x;
}

}  // namespace

Imputation impute(const ImputeOptions& options) {
  Imputer imputer(options.model);
  Matrix x = matchColumns(options.model, options.x, options.names);
  const int emptyRows = checkRows(x, options.model.names);
  Imputation result = imputer.fill(std::move(x));
  result.names = options.model.names;
  if (emptyRows > 0) {
    result.warnings.push_back({"nothing-observed", show(emptyRows) +
                                                       (emptyRows == 1 ? " row has" : " rows have") +
                                                       " no values to go on, and got the columns' means."});
  }
  return result;
}

ImputationScore scoreImputation(const ScoreImputationOptions& options) {
  Imputer imputer(options.model);
  const Matrix x = matchColumns(options.model, options.x, options.names);
  requireData("x", x);
  requireProbability("share", options.share);
  requireWithin("repeats", options.repeats, 1, mostRepeats);

  const int perRow = std::max(1, static_cast<int>(options.share * x.columns + 1e-9));
  const double reach = normalQuantile(0.975);
  Random random(options.seed);
  double squaredError = 0;
  double covered = 0;
  for (int repeat = 0; repeat < options.repeats; ++repeat) {
    const Imputation filled = imputer.fill(withHiddenEntries(x, perRow, random));
    for (int i = 0; i < x.values.size(); ++i) {
      const double error = filled.values.values[i] - x.values[i];
      squaredError += square(error);
      covered += std::abs(error) < reach * filled.se.values[i] ? 1 : 0;
    }
  }
  const double hidden = static_cast<double>(perRow) * x.rows * options.repeats;
  return {squaredError / options.repeats,
          std::sqrt(squaredError / hidden),
          covered / hidden,
          {options.share, options.repeats, options.seed, version()}};
}

}  // namespace farrier
