#include "data/missing.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>

#include "data/columns.hpp"
#include "farrier/medians.hpp"
#include "jobs/watch.hpp"
#include "numerics/quantiles.hpp"
#include "numerics/scalar.hpp"
#include "numerics/slices.hpp"
#include "support/checks.hpp"

namespace farrier {
namespace {

bool isMissing(double value) { return std::isnan(value); }

}  // namespace

double observedMedian(std::span<const double> values) {
  checkpoint();
  std::vector<double> observed;
  std::ranges::remove_copy_if(values, std::back_inserter(observed), isMissing);
  return observed.empty() ? notANumber : medianOf(observed);
}

double observedMean(std::span<const double> values) {
  double sum = 0;
  double count = 0;
  for (const double value : values) {
    if (std::isnan(value)) continue;
    sum += value;
    ++count;
  }
  return sum / count;
}

std::vector<double> observedMedians(const Matrix& x) {
  std::vector<double> medians;
  for (int j = 0; j < x.columns; ++j) medians.push_back(observedMedian(columnOf(x, j)));
  return medians;
}

void fillMissing(Matrix& x, std::span<const double> fill) {
  for (int j = 0; j < x.columns; ++j) std::ranges::replace_if(columnOf(x, j), isMissing, fill[j]);
}

FilledMatrix fillMedians(FillMediansOptions options, const OnProgress& onProgress) {
  const Watch watch(onProgress);
  requireShape("x", options.x);
  const std::vector<std::string> names = columnNames(options.names, options.x.columns);
  std::vector<double> medians = observedMedians(options.x);
  std::vector<int> empty;
  for (int j = 0; j < options.x.columns; ++j) {
    if (isMissing(medians[j])) empty.push_back(j);
  }
  if (!empty.empty()) {
    throw Error("invalid-data", "No value is observed in " + listNames(empty, names) +
                                    ", so there is no median to fill with. Leave such columns out.");
  }
  fillMissing(options.x, medians);
  requireData("x", options.x);
  return {std::move(options.x), std::move(medians)};
}

}  // namespace farrier
