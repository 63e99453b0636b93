#include "regression/column_plan.hpp"

#include "data/columns.hpp"
#include "numerics/moments.hpp"
#include "numerics/scalar.hpp"
#include "numerics/slices.hpp"
#include "numerics/sparse.hpp"
#include "numerics/vectors.hpp"
#include "support/checks.hpp"

namespace farrier {
namespace {

/// The sd of an indicator that marks a tenth of the rows. No rarer one is scaled up any further.
constexpr double leastIndicatorSd = 0.3;

/// The root mean square distance of the other rows from a value that most rows have, or 0 if none does.
double stepFromUsual(const StoredColumn& stored, const Outcome& outcome) {
  const Values column = stored.values;
  // Boyer and Moore's vote finds the only value that can have a majority.
  double usual = 0;
  double lead = 0;
  for (int i = 0; i < outcome.rows() && !stored.isThin; ++i) {
    lead += column[i] == usual ? outcome.weight(i) : -outcome.weight(i);
    if (lead >= 0) continue;
    usual = column[i];
    lead = -lead;
  }
  double others = 0;
  double squares = 0;
  for (std::size_t k = 0; k < column.size(); ++k) {
    others += column[k] == usual ? 0 : outcome.weight(stored.row(k));
    squares += outcome.weight(stored.row(k)) * square(column[k] - usual);
  }
  return others > 0 && (stored.isThin || 2 * others < outcome.totalWeight()) ? std::sqrt(squares / others)
                                                                             : 0;
}

/// The same where a rare indicator is multiplied by a number, so that no two rows are alike. It is the sd of
/// a normal variable with the column's ratio of fourth to second moments.
double stepOfProduct(Values centred, const Outcome& outcome) {
  std::vector<double> squares(centred.size());
  multiply(centred, centred, squares);
  const double second = average(squares, outcome.weights);
  for (double& value : squares) value = square(value / second);
  return std::sqrt(second * average(squares, outcome.weights) / 3);
}

bool limitsScales(const RegressionContext& context) {
  return context.settings.standardize && !definitionOf(context.outcome.family).traits.hasSigma;
}

/// Scaled as a column of the user's would be. Empty if it is constant.
std::optional<PlannedColumn> planSum(std::span<const int> columns, Values weights,
                                     const std::vector<bool>& isConstant, const RegressionContext& context) {
  PlannedColumn sum;
  double size = 0;
  for (std::size_t k = 0; k < columns.size(); ++k) {
    if (isConstant[columns[k]] || weights[k] == 0) continue;
    sum.parts.push_back(columns[k]);
    sum.weights.push_back(weights[k] * context.columns.scale[columns[k]]);
    size += std::abs(weights[k]) * context.columnSd(columns[k]);
  }
  if (sum.parts.empty()) return std::nullopt;
  const std::vector<double> values = valuesOf(sum, context.x, context.columns.uncentred);
  double unit = context.sdOf(values);
  if (unit <= 1e-9 * size) return std::nullopt;
  if (limitsScales(context)) {
    const double step =
        std::max(stepFromUsual(Values(values), context.outcome), stepOfProduct(values, context.outcome));
    unit = std::max(unit, leastIndicatorSd * step);
  }
  for (double& weight : sum.weights) weight /= context.settings.standardize ? unit : 1;
  return sum;
}

/// Less a constant, the reference's indicator is minus the sum of the others.
void addReferences(const RegressionContext& context, std::vector<PriorColumn>& sums) {
  for (const std::vector<int>& columns : context.categories) {
    if (columns.size() > 1)
      sums.push_back({{columns.begin(), columns.end()}, std::vector<double>(columns.size(), -1)});
  }
}

}  // namespace

std::vector<double> valuesOf(const PlannedColumn& column, const Matrix& x, Values uncentred,
                             Values rootWeights) {
  const double mean = uncentred.empty() ? 0 : dot(column.weights, selectEntries(uncentred, column.parts));
  std::vector<double> values =
      column.parts.empty() ? centredColumn(x, uncentred, column.owner) : std::vector<double>(x.rows, -mean);
  for (std::size_t k = 0; k < column.parts.size(); ++k)
    StoredColumn(x, column.parts[k]).addTo(values, column.weights[k]);
  multiply(rootWeights, values, values);
  return values;
}

void limitScaleOfRareColumns(RegressionContext& context) {
  for (int j = 0; j < context.x.columns && limitsScales(context); ++j) {
    const double factor = leastIndicatorSd * stepFromUsual({context.x, j}, context.outcome);
    if (factor > 1) stretchColumn(context.x, context.columns, j, 1 / factor);
  }
}

ColumnPlan planColumns(std::span<const int> unpenalized, std::vector<PriorColumn> sums,
                       const RegressionContext& context) {
  std::vector<bool> isConstant(context.x.columns);
  std::vector<bool> isUnshrunk(context.x.columns);
  for (const int j : context.columns.constant) isConstant[j] = true;
  for (const int j : unpenalized) isUnshrunk[j] = true;
  std::vector<PlannedColumn> own(context.x.columns);
  for (int j = 0; j < context.x.columns; ++j) own[j].owner = j;

  addReferences(context, sums);
  ColumnPlan extra;
  for (const PriorColumn& given : sums) {
    const std::vector<int> columns = resolveColumns("priorColumns", given.columns, context.names);
    requireData("priorColumns", given.weights);
    if (columns.size() != given.weights.size() || given.weights[0] == 0)
      refuse("priorColumns", "distinct columns with a weight each, of which the first is not 0", "others");
    std::optional<PlannedColumn> sum = planSum(columns, given.weights, isConstant, context);
    const int first = columns[0];
    if (sum && given.replaces && !isConstant[first]) {
      own[first] = {first, std::move(sum->parts), std::move(sum->weights)};
    } else if (sum) {
      (isUnshrunk[first] ? extra.unshrunk : extra.shrunk).push_back(std::move(*sum));
    }
  }

  ColumnPlan plan;
  for (const int j : unpenalized) {
    if (!isConstant[j]) plan.unshrunk.push_back(std::move(own[j]));
  }
  for (int j = 0; j < context.x.columns; ++j) {
    if (!isConstant[j] && !isUnshrunk[j]) plan.shrunk.push_back(std::move(own[j]));
  }
  std::ranges::move(extra.unshrunk, std::back_inserter(plan.unshrunk));
  std::ranges::move(extra.shrunk, std::back_inserter(plan.shrunk));
  return plan;
}

}  // namespace farrier
