#include "farrier/impute.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "covariance/filled_cells.hpp"
#include "covariance/gappy_rows.hpp"
#include "jobs/watch.hpp"
#include "model/columns.hpp"
#include "numerics/inverse.hpp"
#include "numerics/random.hpp"
#include "numerics/scalar.hpp"
#include "numerics/special.hpp"
#include "support/checks.hpp"

namespace farrier {
namespace {

constexpr int mostRepeats = 10'000;

NormalByPrecision normalOf(const Model& model) {
  checkModel(model);
  if (!model.normal) {
    throw Error("invalid-model",
                "impute needs a model from fitCovariance. Give this one to predict instead.");
  }
  std::optional<Matrix> precision = inverseOf(model.normal->covariance);
  if (precision) return {model.normal->mean, std::move(*precision)};
  throw Error(
      "invalid-model",
      "The model is damaged: normal.covariance must be positive definite. Save it again from its fit.");
}

Imputation fillRows(Matrix x, const NormalByPrecision& normal, const Model& model) {
  const std::optional<std::vector<double>>& inflation = model.normal->inflation;
  GapFiller filler(normal);
  Matrix se = Matrix::zeros(x.rows, x.columns);
  for (int i = 0; i < x.rows; ++i) {
    std::vector<double> row = rowOf(x, i);
    checkpoint();
    filler.fill(row);
    for (int k = 0; k < filler.gaps().size(); ++k) {
      const int j = filler.gaps()[k];
      x(i, j) = row[j];
      se(i, j) = std::sqrt(filler.variance(k) * (inflation ? std::max((*inflation)[j], 1.0) : 1));
      if (std::isfinite(row[j])) continue;
      throw Error("invalid-data", "The values filled into x[" + show(i) +
                                      "] are too large to represent. Check that x is in the model's units.");
    }
  }
  return {.values = std::move(x), .se = std::move(se)};
}

void requireNoInfinity(const Matrix& x, std::span<const std::string> names) {
  for (int i = 0; i < x.rows; ++i) {
    for (int j = 0; j < x.columns; ++j) {
      if (!std::isinf(x(i, j))) continue;
      refuseThat('"' + names[j] + "\" in x[" + show(i) + "]", "a finite number or missing", show(x(i, j)));
    }
  }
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

Imputation impute(const ImputeOptions& options, const OnProgress& onProgress) {
  const Watch watch(onProgress);
  const NormalByPrecision normal = normalOf(options.model);
  const Matrix x = matchColumns(options.model, options.x, options.names);
  requireNoInfinity(x, options.model.names);
  Imputation result = fillRows(x, normal, options.model);
  result.names = options.model.names;
  warnOfEmptyRows(x, result.warnings);
  return result;
}

ImputationScore scoreImputation(const ScoreImputationOptions& options, const OnProgress& onProgress) {
  const Watch watch(onProgress);
  const NormalByPrecision normal = normalOf(options.model);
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
    const Imputation filled = fillRows(withHiddenEntries(x, perRow, random), normal, options.model);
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
