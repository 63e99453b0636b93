#include "regression/degeneracy.hpp"

#include "data/columns.hpp"
#include "numerics/column_space.hpp"
#include "numerics/moments.hpp"
#include "numerics/ordering.hpp"
#include "numerics/random.hpp"
#include "numerics/scalar.hpp"
#include "numerics/slices.hpp"
#include "numerics/sparse.hpp"
#include "numerics/vectors.hpp"
#include "support/checks.hpp"

namespace farrier {
namespace {

[[noreturn]] void refuseExactFit(const std::string& cause) {
  throw Error(
      "improper-posterior",
      phrase("{}, so the noise level cannot be estimated. Correct the data, or give a `sigmaPrior`.", cause));
}

/// Whether b is a multiple of a, to within this share of its length.
bool areParallel(std::span<const double> a, std::span<const double> b, double tolerance) {
  std::vector<double> difference(b.begin(), b.end());
  addScaled(a, -dot(a, b) / dot(a, a), difference);
  return dot(difference, difference) <= square(tolerance) * dot(b, b);
}

}  // namespace

void refuseDependentUnpenalized(const std::string& name) {
  throw Error("improper-posterior", "The unpenalised column \"" + name +
                                        "\" is a combination of the intercept and the unpenalised columns "
                                        "before it. Remove it, or let it be penalised.");
}

void requireUnexplainedVariation(const RegressionProblem& problem, const RegressionContext& context) {
  constexpr double tolerance = 1e-11;
  const double negligible = square(tolerance) * problem.observations;
  if (problem.droppedSquares > negligible) return;

  std::vector<double> remainder = problem.outcome.y;
  int rank = 0;
  const auto fitExactly = [&](int columns) {
    const ColumnSpace span(densified(selectColumns(problem.x, indicesUpTo(columns))));
    rank = span.rank();
    span.project(remainder);
    return dot(remainder, remainder) <= negligible;
  };
  if (fitExactly(1 + context.unshrunkColumns) &&
      (problem.freePrecision[0] == 0 || rank < problem.observations))
    refuseExactFit("The unpenalised columns fit y exactly");
  // With one degree of freedom left, every column is parallel to y.
  for (int j = 0; j < context.x.columns && rank + 1 < std::min<double>(problem.observations, context.x.rows);
       ++j) {
    const int column = context.problemColumns[j];
    if (column >= problem.freeColumns() &&
        areParallel(centredColumn(problem.x, problem.uncentred, column), remainder, tolerance))
      refuseExactFit("The column \"" + context.names[j] + "\" fits y exactly (is it the outcome itself?)");
  }
  // The rest would need every cell. An exact fit then shows itself in the draws of sigma.
  if (isSparse(problem.x)) return;
  // Of wide data, the first few columns beyond the rows nearly always span them all.
  const int some = std::min(problem.x.columns, problem.x.rows + 20);
  bool exact = fitExactly(some);
  if (rank < problem.x.rows && some < problem.x.columns) exact = fitExactly(problem.x.columns);
  if (!exact || rank >= problem.observations) return;
  refuseExactFit(problem.x.columns >= problem.observations
                     ? "The columns fit y exactly and some rows add nothing new (is a row repeated?)"
                     : "The columns fit y exactly (is y computed from them?)");
}

// Parallel columns make the same angle with any direction, so sorting by that angle makes them neighbours.
void warnOfDuplicateColumns(RegressionContext& context) {
  const Matrix& x = context.x;
  Random random(0);
  std::vector<double> direction(x.rows);
  for (double& entry : direction) entry = random.normal();
  addScaled(std::vector<double>(x.rows, 1), -average(direction), direction);
  std::vector<double> alignment(x.columns);
  for (int j = 0; j < x.columns; ++j) {
    const double squares = context.cross(j, j);
    if (squares > 0) alignment[j] = square(StoredColumn(x, j).dotWith(direction)) / squares;
  }
  const std::vector<int> order = largestFirst(alignment, x.columns);
  std::vector<std::vector<int>> sets;
  for (int k = 1; k < x.columns && alignment[order[k]] > 0; ++k) {
    const auto [a, b] = std::pair(order[k - 1], order[k]);
    const bool isClose = square(context.cross(a, b)) > 0.99 * context.cross(a, a) * context.cross(b, b);
    if (!isClose || !areParallel(context.column(a), context.column(b), 1e-7)) continue;
    if (sets.empty() || sets.back().back() != order[k - 1]) sets.push_back({order[k - 1]});
    sets.back().push_back(order[k]);
  }
  if (sets.empty()) return;

  constexpr std::size_t mostNamed = 5;
  std::string message = "Some columns are copies of one another, but for their units: ";
  for (std::size_t k = 0; k < std::min(sets.size(), mostNamed); ++k) {
    std::ranges::sort(sets[k]);
    message += (k > 0 ? "; " : "") + listNames(sets[k], context.names);
  }
  if (sets.size() > mostNamed) message += "; and " + std::to_string(sets.size() - mostNamed) + " more sets";
  context.warnings.push_back(
      {"duplicate-columns", message + ". The data cannot tell copies apart, so read their joint effect."});
}

}  // namespace farrier
