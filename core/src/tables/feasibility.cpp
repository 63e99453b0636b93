#include "tables/feasibility.hpp"

#include <algorithm>
#include <set>

#include "accuracy/plan.hpp"
#include "farrier/error.hpp"
#include "support/wording.hpp"

namespace farrier::tables {

void requireRowsToShareClusters(const RegressionOptions& request, const Labels& labels,
                                const std::string& column) {
  if (request.family == Family::poisson || request.trials ||
      std::set(labels.begin(), labels.end()).size() < labels.size())
    return;
  throw Error("invalid-data",
              phrase("Every cluster of {} has one row, so the clusters cannot be told from the noise. "
                     "Leave out `cluster`, or choose a column whose labels repeat.",
                     inQuotes(column)));
}

void requireFoldable(const RegressionOptions& request, const RegressionDesign& design,
                     const EncodedColumn& outcome) {
  for (int k = 0; outcome.levels && k < std::ssize(*outcome.levels); ++k) {
    const auto rows = static_cast<double>(std::ranges::count(request.y, k));
    if (rows >= fewestOfAKind) continue;
    throw Error(
        "invalid-data",
        worded("Cross-validation needs at least {} rows of each class, and {} in {} has {}. Merge that class "
               "with another, leave its rows out, or do without folds.",
               fewestOfAKind, inQuotes((*outcome.levels)[k]), inQuotes(outcome.name), counted(rows, "row")));
  }
  planFolds({.regression = {.seed = request.seed}, .fold = design.fold}, outcomeOf(request, request.x.rows));
}

}  // namespace farrier::tables
