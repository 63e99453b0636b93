#include "farrier/error.hpp"
#include "numerics/slices.hpp"
#include "numerics/spline.hpp"
#include "support/lists.hpp"
#include "support/wording.hpp"
#include "tables/predictors.hpp"
#include "terms/coding.hpp"

namespace farrier::tables {
namespace {

constexpr int fewestValuesOfCurve = 5;

void requireNumbersFor(const char* option, const Columns& named, const Predictors& predictors) {
  for (const Column column : named) {
    if (contains(predictors.used, column) && holdsNumbers(*column)) continue;
    throw Error("invalid-option", phrase("{} must name predictors that hold numbers, and {} is not one.",
                                         optionNamed(option), inQuotes(column->name)));
  }
}

const char* kindOfLog(Column column, RowSpan rows, const TableIndex& index, Column id) {
  bool hasZeros = false;
  for (const int row : rows) {
    hasZeros |= column->values[row] == 0;
    if (!(column->values[row] < 0)) continue;
    throw Error("invalid-data",
                phrase("{} in {} is {}, which has no logarithm. Correct it, or take the column out of `log`.",
                       inQuotes(column->name), index.rowName(row, id), exactly(column->values[row])));
  }
  return hasZeros ? "log1p" : "log";
}

/// More rows show finer detail, at the rate that suits a penalty on second differences. On a large table the
/// number is held down, to leave the design well within its limit.
int columnsPerCurve(const Matrix& inputs, std::size_t curves) {
  constexpr double fewest = 8;
  const double wanted = std::round(4 * std::pow(inputs.rows, 0.2));
  const double affordable =
      (terms::mostDesignCells / 2 / inputs.rows - inputs.columns) / static_cast<double>(curves);
  return static_cast<int>(std::clamp<double>(std::min(wanted, affordable), fewest, SplineBasis::mostCurves));
}

}  // namespace

void chooseTerms(const AskedTerms& asked, const TableIndex& index, Column id, Predictors& predictors) {
  requireNumbersFor("smooth", asked.smooth, predictors);
  requireNumbersFor("log", asked.logs, predictors);
  std::vector<SavedTerm>& terms = predictors.encoding.terms.emplace(terms::termsOf(predictors.encoding));
  std::vector<SavedTerm> curves;
  for (int j = 0; j < std::ssize(predictors.used); ++j) {
    const Column column = predictors.used[j];
    if (contains(asked.logs, column)) terms[j].kind = kindOfLog(column, predictors.rows, index, id);
    const bool isNamed = contains(asked.smooth, column);
    if (!isNamed && !(asked.smoothsAll && holdsNumbers(*column))) continue;
    const int size = SplineBasis::curvesToldApart(columnOf(predictors.inputs, j), SplineBasis::mostCurves);
    if (size + 2 >= fewestValuesOfCurve) {
      curves.push_back({"smooth", {column->name}, {static_cast<double>(size)}});
    } else if (isNamed) {
      throw Error(
          "invalid-data",
          phrase("A curve needs at least {} different values, and {} has {}. Take it out of `smooth`, "
                 "or have it read as text (see `types`) to give each value its own effect.",
                 fewestValuesOfCurve, inQuotes(column->name), size + 2));
    }
  }
  for (SavedTerm& curve : curves)
    curve.learnt[0] = std::min<double>(curve.learnt[0], columnsPerCurve(predictors.inputs, curves.size()));
  terms.insert(terms.begin() + std::ssize(predictors.encoding.predictors), curves.begin(), curves.end());
}

}  // namespace farrier::tables
