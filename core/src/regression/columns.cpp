#include "regression/columns.hpp"

#include "data/columns.hpp"
#include "jobs/watch.hpp"
#include "numerics/column_space.hpp"
#include "numerics/ordering.hpp"
#include "numerics/scalar.hpp"
#include "numerics/slices.hpp"
#include "numerics/vectors.hpp"
#include "regression/degeneracy.hpp"
#include "regression/settings.hpp"
#include "support/phrase.hpp"

namespace farrier {
namespace {

/// Where each class has an intercept, their common level must have some proper prior. It changes nothing
/// else.
constexpr double classInterceptSd = 10;

class ColumnLayout {
 public:
  ColumnLayout(std::span<const double> rootWeights, RegressionProblem& problem, RegressionContext& context)
      : rootWeights_(rootWeights), problem_(problem), context_(context) {
    problem.x = {context.x.rows, 0, {}};
    problem.x.values.reserve(context.x.values.size() + context.x.rows);
    context.problemColumns.assign(context.x.columns, -1);
  }

  void addIntercept(double precision) {
    append(std::vector<double>(context_.x.rows, 1), 1);
    problem_.freePrecision.push_back(precision);
  }

  void addUnpenalized(int j, double precision) {
    addColumn(j);
    problem_.freePrecision.push_back(precision);
  }

  /// Returns the span of the flat columns. Refuses the first that those before it already span.
  std::unique_ptr<ColumnSpace> flatSpan() const {
    const auto spanOf = [&](int count) {
      return std::make_unique<ColumnSpace>(selectColumns(problem_.x, indicesUpTo(count)));
    };
    const int count = static_cast<int>(std::ranges::count(problem_.freePrecision, 0));
    if (auto span = spanOf(count); span->rank() == count) return span;
    const std::vector<int> columns = indicesUpTo(count);
    const int first =
        *std::ranges::partition_point(columns, [&](int j) { return spanOf(j + 1)->rank() == j + 1; });
    refuseDependentUnpenalized(
        context_.names[std::ranges::find(context_.problemColumns, first) - context_.problemColumns.begin()]);
  }

  /// Projects out `flat`, if it is given. Returns false, and adds nothing, if that already spans this column.
  bool addPenalized(int j, const ColumnSpace* flat) {
    const std::span<double> column = addColumn(j);
    if (flat == nullptr) return true;
    overlaps_.resize(problem_.x.columns);
    overlaps_.back() = flat->project(column);
    if (dot(column, column) > 0) return true;
    problem_.x.values.resize(problem_.x.values.size() - column.size());
    overlaps_.resize(--problem_.x.columns);
    problem_.origin.pop_back();
    context_.problemColumns[j] = -1;
    return false;
  }

  void recordOverlaps(int flatColumns) {
    problem_.overlap = Matrix::zeros(problem_.x.columns, flatColumns);
    for (int j = 0; j < std::ssize(overlaps_); ++j) {
      for (int k = 0; k < std::ssize(overlaps_[j]); ++k) problem_.overlap(j, k) = overlaps_[j][k];
    }
  }

 private:
  std::span<double> addColumn(int j) {
    checkpoint();
    context_.problemColumns[j] = problem_.x.columns;
    return append(columnOf(context_.x, j), -context_.columns.center[j] / context_.columns.scale[j]);
  }

  std::span<double> append(std::span<const double> values, double origin) {
    problem_.x.values.insert(problem_.x.values.end(), values.begin(), values.end());
    problem_.origin.push_back(origin);
    const std::span<double> column = columnOf(problem_.x, problem_.x.columns++);
    multiply(rootWeights_, column, column);
    return column;
  }

  std::span<const double> rootWeights_;
  RegressionProblem& problem_;
  RegressionContext& context_;
  std::vector<std::vector<double>> overlaps_;
};

}  // namespace

void layOutColumns(std::span<const int> unpenalized, std::span<const double> rootWeights,
                   RegressionProblem& problem, RegressionContext& context) {
  const RegressionSettings& settings = context.settings;
  const FamilyTraits& traits = problem.family().traits;
  problem.interceptPrecision =
      1 / square(settings.unpenalizedScale.value_or(traits.predictorPerClass ? classInterceptSd : infinity));
  // Under a flat prior, a column that separates the classes, or marks rows with no events, would make the
  // posterior improper.
  const double unpenalizedPrecision = traits.hasSigma || settings.unpenalizedScale
                                          ? problem.interceptPrecision
                                          : 1 / square(settings.slab.value_or(defaultSlab));

  std::vector<bool> placed(context.x.columns);
  for (const int j : context.columns.constant) placed[j] = true;
  ColumnLayout layout(rootWeights, problem, context);
  if (traits.hasIntercept) layout.addIntercept(problem.interceptPrecision);
  for (const int j : unpenalized) {
    if (!placed[j]) layout.addUnpenalized(j, unpenalizedPrecision);
    placed[j] = true;
  }

  const std::unique_ptr<ColumnSpace> flat = layout.flatSpan();
  // Projecting helps only if the rows count evenly, and would spoil a column that is constant within
  // clusters.
  const bool projects = traits.hasSigma && problem.outcome.weights.empty() && !problem.hasClusters();
  std::vector<int> redundant;
  for (int j = 0; j < context.x.columns; ++j) {
    if (!placed[j] && !layout.addPenalized(j, projects ? flat.get() : nullptr)) redundant.push_back(j);
  }
  if (projects) layout.recordOverlaps(flat->rank());
  if (redundant.empty()) return;
  context.warnings.push_back(
      {"redundant-columns",
       phrase("The unpenalised columns already account for {}, so the fit leaves that at 0.",
              listNames(redundant, context.names))});
}

}  // namespace farrier
