#include <algorithm>
#include <cmath>
#include <limits>
#include <set>
#include <span>
#include <string_view>

#include "farrier/model.hpp"
#include "model/damage.hpp"
#include "support/checks.hpp"

namespace farrier {
namespace {

/// Parameters that do not vary take no bytes, so a small file could otherwise unpack to any size.
constexpr double mostUnpackedValues = 1e8;

void expect(bool holds, std::string_view part, std::string_view rule) {
  if (!holds) refuseDamaged(part, rule);
}

void expectNumbers(std::string_view part, std::span<const double> values, double count) {
  const bool finite = std::ranges::all_of(values, [](double value) { return std::isfinite(value); });
  expect(static_cast<double>(values.size()) == count && finite, part, show(count) + " finite numbers");
}

void expectMatrix(std::string_view part, const Matrix& matrix, int columns) {
  expect(matrix.rows > 0 && matrix.columns == columns, part, "a matrix of " + show(columns) + " columns");
  expectNumbers(part, matrix.values, static_cast<double>(matrix.rows) * columns);
}

void checkDraws(const PackedDraws& draws, int parameters, bool endsWithLogSigma) {
  expect(draws.count > 0 && static_cast<double>(draws.count) * parameters <= mostUnpackedValues,
         "linear.draws.count", "from 1 to " + show(std::floor(mostUnpackedValues / parameters)));
  expectNumbers("linear.draws.lowest", draws.lowest, parameters);
  expectNumbers("linear.draws.step", draws.step, parameters);
  expect(std::ranges::min(draws.step) >= 0, "linear.draws.step", "at least 0");
  const double bytes =
      2.0 * draws.count * static_cast<double>(parameters - std::ranges::count(draws.step, 0));
  expect(static_cast<double>(draws.codes.size()) == bytes, "linear.draws.codes", show(bytes) + " bytes");
  if (!endsWithLogSigma) return;
  const double highest = draws.lowest.back() + draws.step.back() * std::numeric_limits<std::uint16_t>::max();
  expect(draws.lowest.back() > -500 && highest < 500, "log sigma", "between -500 and 500");
}

void checkLinear(const LinearPredictor& linear, int columns) {
  expectNumbers("linear.center", linear.center, columns);
  expectNumbers("linear.coefficients", linear.coefficients, columns);
  expect(std::isfinite(linear.baseline), "linear.baseline", "finite");
  const double df = linear.noiseDf.value_or(0);
  expect(linear.family != Family::studentT || (df > 0 && std::isfinite(df)), "linear.noiseDf",
         "greater than 0");
  const bool hasSigma = linear.family != Family::logistic;
  if (linear.draws) checkDraws(*linear.draws, columns + (hasSigma ? 2 : 1), hasSigma);
}

}  // namespace

void checkModel(const Model& model) {
  const int inputs = static_cast<int>(model.names.size());
  const std::set<std::string_view> distinct(model.names.begin(), model.names.end());
  expect(inputs > 0 && distinct.size() == inputs, "names", "distinct, and at least one");
  expect(model.linear.has_value() != model.normal.has_value(), "exactly one of linear and normal", "present");
  if (model.medians) expectNumbers("medians", *model.medians, inputs);
  if (model.ranges) {
    expectNumbers("ranges.lowest", model.ranges->lowest, inputs);
    expectNumbers("ranges.highest", model.ranges->highest, inputs);
  }
  if (model.kernel) {
    expectMatrix("kernel.centers", model.kernel->centers, inputs);
    expectNumbers("kernel.widths", model.kernel->widths, inputs);
    expect(std::ranges::min(model.kernel->widths) > 0, "kernel.widths", "greater than 0");
  }
  if (model.linear) checkLinear(*model.linear, model.kernel ? model.kernel->centers.rows : inputs);
  if (model.normal) {
    expectNumbers("normal.mean", model.normal->mean, inputs);
    expectMatrix("normal.covariance", model.normal->covariance, inputs);
    expect(model.normal->covariance.rows == inputs, "normal.covariance", "square");
  }
}

}  // namespace farrier
