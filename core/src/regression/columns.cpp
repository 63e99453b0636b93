#include "regression/columns.hpp"

#include <map>

#include "data/columns.hpp"
#include "jobs/watch.hpp"
#include "numerics/column_space.hpp"
#include "numerics/ordering.hpp"
#include "numerics/scalar.hpp"
#include "numerics/slices.hpp"
#include "numerics/sparse.hpp"
#include "numerics/vectors.hpp"
#include "regression/confounding.hpp"
#include "regression/degeneracy.hpp"
#include "regression/settings.hpp"
#include "support/phrase.hpp"

namespace farrier {
namespace {

/// Where each class has an intercept, their common level must have some proper prior. It changes nothing
/// else.
constexpr double classInterceptSd = 10;

/// Projecting helps only if the rows count evenly, and would spoil a column that is constant within clusters.
bool projectsFlatColumns(const RegressionProblem& problem) {
  return problem.family().traits.hasSigma && problem.outcome.weights.empty() && !problem.hasClusters() &&
         !isSparse(problem.x);
}

class ColumnLayout {
 public:
  ColumnLayout(Values rootWeights, RegressionProblem& problem, RegressionContext& context)
      : rootWeights_(rootWeights), problem_(problem), context_(context) {
    context.problemColumns.assign(context.x.columns, -1);
  }

  /// Drops the shrunk columns that the intercept and the flat ones span, and returns the user's among them.
  /// Refuses the first flat column that those before it span.
  std::vector<int> dropRedundant(ColumnPlan& plan) const {
    Matrix flat{context_.x.rows, 1, ones()};
    std::vector<int> owners{-1};
    for (const PlannedColumn& column : plan.unshrunk) {
      if (column.owner < 0) continue;
      const std::vector<double> values =
          valuesOf(column, context_.x, context_.columns.uncentred, rootWeights_);
      flat.values.insert(flat.values.end(), values.begin(), values.end());
      owners.push_back(column.owner);
      ++flat.columns;
    }
    const ColumnSpace span(flat);
    if (span.rank() < flat.columns) {
      const std::vector<int> places = indicesUpTo(flat.columns);
      const int first = *std::ranges::partition_point(places, [&](int j) {
        return ColumnSpace(selectColumns(flat, indicesUpTo(j + 1))).rank() == j + 1;
      });
      refuseDependentUnpenalized(context_.names[owners[first]]);
    }
    std::vector<int> redundant;
    std::erase_if(plan.shrunk, [&](const PlannedColumn& column) {
      if (!projectsFlatColumns(problem_)) return false;
      checkpoint();
      std::vector<double> values = valuesOf(column, context_.x, context_.columns.uncentred, rootWeights_);
      span.project(values);
      if (dot(values, values) > 0) return false;
      if (column.owner >= 0) redundant.push_back(column.owner);
      return true;
    });
    return redundant;
  }

  void reserve(std::size_t columns) {
    if (!isSparse(problem_.x)) problem_.x.values.reserve(columns * context_.x.rows);
  }

  void addIntercept(double precision) {
    append(Values(ones()), 1);
    problem_.freePrecision.push_back(precision);
  }

  /// Penalised, unless a precision is given.
  void add(std::vector<PlannedColumn> columns, std::optional<double> precision = {}) {
    for (auto& [owner, parts, weights] : columns) {
      checkpoint();
      if (precision) problem_.freePrecision.push_back(*precision);
      const bool staysThin = isSparse(problem_.x) && !precision && parts.empty();
      if (!parts.empty())
        problem_.derived.push_back({problem_.x.columns, std::move(parts), std::move(weights)});
      if (owner < 0) {
        append(Values(std::vector<double>(context_.x.rows)), 0);
        continue;
      }
      context_.problemColumns[owner] = problem_.x.columns;
      const Standardization& scaling = context_.columns;
      const double origin = -scaling.center[owner] / scaling.scale[owner];
      if (staysThin) {
        append({context_.x, owner}, origin, scaling.uncentred[owner]);
      } else {
        append(Values(valuesOf({owner}, context_.x, scaling.uncentred, rootWeights_)), origin);
      }
    }
  }

  /// The columns that share a local scale go last, side by side.
  void addPenalized(std::vector<PlannedColumn> columns) {
    std::map<int, std::vector<PlannedColumn>> byList;
    for (PlannedColumn& column : columns)
      byList[column.owner < 0 ? -1 : context_.sharedScaleOf[column.owner]].push_back(std::move(column));
    for (auto& [list, sharers] : byList) {
      if (list >= 0) problem_.sharedRuns.push_back(static_cast<int>(sharers.size()));
      add(std::move(sharers));
    }
  }

  /// A part that was left out is in the span of the flat columns, which take over its share.
  void placeParts() {
    for (auto& [column, parts, weights] : problem_.derived) {
      for (std::size_t k = 0; k < parts.size(); ++k) {
        parts[k] = context_.problemColumns[parts[k]];
        if (parts[k] < 0) weights[k] = parts[k] = 0;
      }
    }
  }

 private:
  std::vector<double> ones() const {
    return rootWeights_.empty() ? std::vector<double>(context_.x.rows, 1) : copyOf(rootWeights_);
  }

  void append(const StoredColumn& column, double origin, double mean = 0) {
    appendColumn(problem_.x, column);
    problem_.origin.push_back(origin);
    if (isSparse(problem_.x)) problem_.uncentred.push_back(mean);
  }

  Values rootWeights_;
  RegressionProblem& problem_;
  RegressionContext& context_;
};

void makeDerivedColumns(RegressionProblem& problem) {
  std::vector<std::vector<double>> sums;
  for (const auto& [column, parts, weights] : problem.derived) {
    checkpoint();
    sums.push_back(valuesOf({.parts = parts, .weights = weights}, problem.x, problem.uncentred));
  }
  for (std::size_t k = 0; k < sums.size(); ++k)
    std::ranges::copy(sums[k], columnOf(problem.x, problem.derived[k].column).begin());
}

void projectFlatColumns(RegressionProblem& problem) {
  const int count = static_cast<int>(std::ranges::count(problem.freePrecision, 0));
  const ColumnSpace flat(selectColumns(problem.x, indicesUpTo(count)));
  problem.overlap = Matrix::zeros(problem.x.columns, count);
  for (int j = count; j < problem.x.columns && count > 0; ++j) {
    checkpoint();
    const std::vector<double> overlap = flat.project(columnOf(problem.x, j));
    for (int k = 0; k < count; ++k) problem.overlap(j, k) = overlap[k];
  }
}

}  // namespace

void layOutColumns(ColumnPlan plan, Values rootWeights, RegressionProblem& problem,
                   RegressionContext& context) {
  const RegressionSettings& settings = context.settings;
  const FamilyTraits& traits = problem.family().traits;
  problem.interceptPrecision =
      1 / square(settings.unpenalizedScale.value_or(traits.predictorPerClass ? classInterceptSd : infinity));
  // Under a flat prior, a column that separates the classes, or marks rows with no events, would make the
  // posterior improper.
  const double unpenalizedPrecision = traits.hasSigma || settings.unpenalizedScale
                                          ? problem.interceptPrecision
                                          : 1 / square(settings.slab.value_or(widestUsualEffect));

  ColumnLayout layout(rootWeights, problem, context);
  const bool areFlat = unpenalizedPrecision == 0 && !plan.unshrunk.empty();
  const std::vector<int> redundant = areFlat ? layout.dropRedundant(plan) : std::vector<int>();
  std::vector<PlannedColumn> protective;
  if (settings.protectUnpenalized.value_or(false)) protective = protectiveColumns(plan, context);
  // A flat prior is the same in every coding, so it needs no more columns, and could not tell them apart.
  if (areFlat) std::erase_if(plan.unshrunk, [](const PlannedColumn& column) { return column.owner < 0; });
  context.unshrunkColumns = static_cast<int>(plan.unshrunk.size());

  layout.reserve(1 + plan.unshrunk.size() + protective.size() + plan.shrunk.size());
  if (traits.hasIntercept) layout.addIntercept(problem.interceptPrecision);
  // Flat columns must come first among the free ones, and those that may share the slab last.
  if (traits.hasSigma) layout.add(std::exchange(plan.unshrunk, {}), unpenalizedPrecision);
  layout.add(std::move(protective), 1 / square(protectiveSd(traits.hasSigma)));
  layout.add(std::move(plan.unshrunk), unpenalizedPrecision);
  layout.addPenalized(std::move(plan.shrunk));
  layout.placeParts();
  if (redundant.empty()) return;
  context.warnings.push_back(
      {"redundant-columns",
       phrase("The unpenalised columns already account for {}, so the fit leaves that at 0.",
              listNames(redundant, context.names))});
}

bool needsOnlyCrossProducts(const RegressionProblem& problem) {
  return problem.family().traits.gaussianGiven == GaussianGiven::nothing && !problem.hasClusters() &&
         !isSparse(problem.x);
}

void finishColumns(RegressionProblem& problem) {
  makeDerivedColumns(problem);
  if (projectsFlatColumns(problem)) projectFlatColumns(problem);
  if (needsOnlyCrossProducts(problem) && problem.x.rows > problem.x.columns)
    problem.droppedSquares = dropRedundantRows(problem.x, problem.outcome.y);
}

RegressionProblem withTable(const RegressionProblem& problem, int table) {
  RegressionProblem own = problem;
  ImputedTables tables = std::exchange(own.imputed, {});
  own.x = std::move(tables.x);
  own.outcome.y = std::move(tables.y);
  for (int cell = 0; cell < tables.values.rows; ++cell)
    own.x(tables.rows[cell], tables.columns[cell]) = tables.values(cell, table);
  finishColumns(own);
  return own;
}

}  // namespace farrier
