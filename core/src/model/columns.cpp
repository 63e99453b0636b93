#include "model/columns.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <string_view>

#include "data/columns.hpp"
#include "data/missing.hpp"
#include "data/storage.hpp"
#include "model/gaps.hpp"
#include "numerics/slices.hpp"
#include "support/checks.hpp"

namespace farrier {

Matrix matchColumns(const Model& model, const Matrix& x,
                    const std::optional<std::vector<std::string>>& names) {
  requireDesignShape("x", x);
  const int wanted = static_cast<int>(model.names.size());
  if (!names) {
    if (x.columns == wanted) return x;
    refuse("x", "the model's " + show(wanted) + " columns in their order, unless names are given",
           show(x.columns) + " columns", "invalid-data");
  }
  std::map<std::string_view, int> places;
  const std::vector<std::string> given = columnNames(names, x.columns);
  for (int j = 0; j < x.columns; ++j) places[given[j]] = j;
  std::vector<int> found;
  std::vector<int> absent;
  for (int j = 0; j < wanted; ++j) {
    const auto place = places.find(model.names[j]);
    if (place == places.end()) {
      absent.push_back(j);
    } else {
      found.push_back(place->second);
    }
  }
  if (!absent.empty()) {
    throw Error("invalid-data", "The model needs " + listNames(absent, model.names) +
                                    ", which the new data lack. Add or rename columns to match.");
  }
  return selectColumns(x, found);
}

Matrix inputsOf(const Model& model, const Matrix& given, const std::optional<std::vector<std::string>>& names,
                std::vector<double>* spread) {
  Matrix x = matchColumns(model, given, names);
  if (model.kernel) x = inDenseForm(std::move(x), "x");
  if (isSparse(x)) return x;
  if (model.medians) fillMissing(x, *model.medians);
  if (model.gaps) {
    const bool hasOnePredictor = model.linear && !model.kernel && !model.linear->baselines;
    std::vector<double> sds =
        fillGaps(*model.gaps, x, hasOnePredictor ? model.linear->coefficients : std::vector<double>());
    if (spread) *spread = std::move(sds);
  }
  const auto bad = std::ranges::find_if(x.values, [](double value) { return !std::isfinite(value); });
  if (bad == x.values.end()) return x;
  const int index = static_cast<int>(bad - x.values.begin());
  refuseThat('"' + model.names[index / x.rows] + "\" in x[" + show(index % x.rows) + "]",
             "a finite number (remove or fill in missing values)", show(*bad), "invalid-data");
}

}  // namespace farrier
