#include "model/ranges.hpp"

#include <algorithm>
#include <cmath>

#include "data/columns.hpp"
#include "numerics/slices.hpp"
#include "numerics/sparse.hpp"
#include "support/phrase.hpp"

namespace farrier {
namespace {

/// For each column, how far beyond its range a value must lie to count, as a multiple of that range.
///
/// A curve says nothing beyond its data. But a new row of thousands of skewed columns passes some ranges as a
/// rule, so in a linear model a value must be a whole range beyond, and move the prediction by a tenth of its
/// spread in training. Ten ranges beyond always counts.
std::vector<double> allowances(const Model& model, std::span<const double> widths) {
  std::vector<double> allowed(widths.size());
  if (model.kernel) return allowed;
  // The largest in size, where each class has its own.
  std::vector<double> beta(widths.size());
  for (std::size_t entry = 0; entry < model.linear->coefficients.size(); ++entry) {
    double& largest = beta[entry % beta.size()];
    largest = std::max(largest, std::abs(model.linear->coefficients[entry]));
  }
  double spread = 0;
  for (std::size_t j = 0; j < widths.size(); ++j) spread = std::hypot(spread, beta[j] * widths[j]);
  for (std::size_t j = 0; j < widths.size(); ++j) {
    const double effect = beta[j] * widths[j];
    allowed[j] = effect > 0 ? std::clamp(0.1 * spread / effect, 1.0, 10.0) : 10;
  }
  return allowed;
}

}  // namespace

ColumnRanges rangesOf(const Matrix& x) {
  ColumnRanges ranges;
  for (int j = 0; j < x.columns; ++j) {
    const StoredColumn column(x, j);
    double lowest = column.isThin ? 0 : column.values[0];
    double highest = lowest;
    for (const double value : column.values) {
      lowest = std::min(lowest, value);
      highest = std::max(highest, value);
    }
    ranges.lowest.push_back(lowest);
    ranges.highest.push_back(highest);
  }
  return ranges;
}

void flagOutsideRanges(const Model& model, const Matrix& x, Prediction& prediction) {
  if (!model.ranges) return;
  const auto& [lowest, highest] = *model.ranges;
  std::vector<double> widths(x.columns);
  std::ranges::transform(highest, lowest, widths.begin(), std::minus());
  const std::vector<double> allowed = allowances(model, widths);

  std::vector<double> furthest(x.rows);
  std::vector<int> furthestColumn(x.rows);
  std::vector<int> culprits;
  for (int j = 0; j < x.columns; ++j) {
    // A column that was constant plays no part.
    const std::vector<double> whole =
        lowest[j] > 0 || highest[j] < 0 ? denseColumn(x, j) : std::vector<double>();
    const StoredColumn column = whole.empty() ? StoredColumn(x, j) : StoredColumn(std::span(whole));
    for (std::size_t k = 0; k < column.values.size() && widths[j] > 0; ++k) {
      const int i = column.row(k);
      const double excess = std::max(lowest[j] - column.values[k], column.values[k] - highest[j]) / widths[j];
      if (excess <= allowed[j]) continue;
      if (culprits.empty() || culprits.back() != j) culprits.push_back(j);
      if (excess > furthest[i]) furthestColumn[i] = j;
      furthest[i] = std::max(furthest[i], excess);
    }
  }
  for (int i = 0; i < x.rows; ++i) {
    if (furthest[i] > 0) prediction.outside.push_back({i, model.names[furthestColumn[i]]});
  }
  if (culprits.empty()) return;
  prediction.warnings.push_back(
      {"outside-training-range",
       phrase("In {} of {}, the model is used {} the range of {} that it was fitted to, so neither those "
              "predictions nor their intervals can be trusted. Check that the units are the same.",
              prediction.outside.size(), x.rows == 1 ? "1 row" : show(x.rows) + " rows",
              model.kernel ? "outside" : "far outside", listNames(culprits, model.names))});
}

}  // namespace farrier
