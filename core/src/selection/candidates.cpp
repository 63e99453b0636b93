#include "selection/candidates.hpp"

#include <algorithm>
#include <map>

#include "data/columns.hpp"
#include "numerics/slices.hpp"
#include "regression/column_plan.hpp"
#include "terms/coding.hpp"

namespace farrier {
namespace {

/// Less a constant, the reference's indicator is minus the sum of the others.
void addReferences(const terms::Coding& coding, std::vector<PriorColumn>& sums) {
  for (int predictor = 0; predictor < std::ssize(coding.encoding().predictors); ++predictor) {
    const terms::Coding::Term& term = coding.ownTerm(predictor);
    if (term.count < 2) continue;
    PriorColumn& sum = sums.emplace_back();
    sum.name = terms::nameOfLevel(coding.encoding().predictors[predictor], 0);
    sum.weights.assign(term.count, -1);
    for (int k = 0; k < term.count; ++k) sum.columns.emplace_back(term.first + k);
  }
}

/// `places` gives each column's place among the candidates, or -1.
void joinCurves(const terms::Coding& coding, std::span<const int> places,
                std::vector<ListCandidate>& candidates) {
  for (int predictor = 0; predictor < std::ssize(coding.encoding().predictors); ++predictor) {
    const terms::Coding::Term* curve = coding.curveOf(predictor);
    const int line = curve ? places[coding.ownTerm(predictor).first] : -1;
    for (int k = 0; line >= 0 && k < curve->count; ++k) {
      if (const int bend = places[curve->first + k]; bend >= 0) candidates[bend].leader = line;
    }
  }
}

}  // namespace

std::vector<ListCandidate> candidatesAmong(const std::vector<std::string>& searched,
                                           const RegressionOptions& training,
                                           const std::optional<ModelEncoding>& encoding) {
  std::vector<ListCandidate> candidates;
  std::map<std::string_view, int> byName;
  for (int j = 0; j < std::ssize(searched); ++j) {
    candidates.push_back({searched[j], {j}, {1}, j});
    byName[searched[j]] = j;
  }
  std::vector<int> places;
  for (const std::string& name : *training.names) places.push_back(byName.contains(name) ? byName[name] : -1);

  std::vector<PriorColumn> sums = training.priorColumns;
  if (encoding) {
    const terms::Coding coding(*encoding);
    addReferences(coding, sums);
    joinCurves(coding, places, candidates);
  }
  for (const auto& [columns, weights, replaces, name] : sums) {
    const std::vector<int> parts =
        selectEntries(places, resolveColumns("priorColumns", columns, *training.names));
    if (std::ranges::min(parts) < 0) continue;
    if (replaces) {
      candidates[parts[0]] = {searched[parts[0]], parts, weights, parts[0]};
    } else if (name) {
      candidates.push_back({*name, parts, weights, static_cast<int>(candidates.size())});
    }
  }
  return candidates;
}

Matrix valuesOf(const std::vector<ListCandidate>& candidates, const Matrix& x) {
  Matrix values = Matrix::zeros(x.rows, static_cast<int>(candidates.size()));
  for (int c = 0; const ListCandidate& sum : candidates)
    std::ranges::copy(valuesOf(PlannedColumn{.parts = sum.parts, .weights = sum.weights}, x, {}),
                      columnOf(values, c++).begin());
  return values;
}

}  // namespace farrier
