#include <algorithm>
#include <set>

#include "accuracy/check_panels.hpp"
#include "jobs/watch.hpp"
#include "numerics/inverse.hpp"
#include "numerics/moments.hpp"
#include "numerics/ordering.hpp"
#include "numerics/sparse.hpp"
#include "numerics/spline.hpp"
#include "terms/coding.hpp"

namespace farrier {
namespace {

/// A bend is looked for among a column's first few curves.
constexpr int testedCurves = 4;
constexpr int mostTestedColumns = 200;
/// For true lines, over all the columns.
constexpr double chanceOfFalseBend = 0.001;

/// The columns of x that stand for a number, or its log, with no curve beside them.
std::vector<int> straightColumns(const Model& model) {
  const terms::Coding coding(model);
  std::set<std::string> names;
  for (const terms::Coding::Term& term : coding.terms()) {
    const bool isNumber = term.of.size() == 1 && !coding.encoding().predictors[term.of[0]].levels;
    if (isNumber && !coding.curveOf(term.of[0])) names.insert(coding.names()[term.first]);
  }
  std::vector<int> columns = indicesUpTo(static_cast<int>(model.names.size()));
  std::erase_if(columns, [&](int j) { return !names.contains(model.names[j]); });
  return columns;
}

/// The score test, as a chi-squared with `testedCurves` degrees of freedom. Each row's variance is taken as
/// the larger of what the model and the row itself say, so that neither a wrong family nor an outlier passes
/// for a bend.
double evidenceOfBend(Values column, Values score, Values curvature) {
  const SplineBasis basis = SplineBasis::learn(column, testedCurves);
  std::vector<double> line = copyOf(column);
  const std::vector<double> ones(line.size(), 1);
  const auto takeOut = [&](Values part, std::vector<double>& from) {
    addScaled(part, -dot(part, from, curvature) / dot(part, part, curvature), from);
  };
  takeOut(ones, line);
  std::vector<std::vector<double>> curves(testedCurves, std::vector<double>(line.size()));
  for (int k = 0; k < testedCurves; ++k) {
    basis.evaluate(column, k, curves[k]);
    takeOut(ones, curves[k]);
    takeOut(line, curves[k]);
  }
  std::vector<double> squares(score.size());
  multiply(score, score, squares);
  double least = infinity;
  for (const Values variances : {Values(squares), curvature}) {
    Matrix covariance = Matrix::zeros(testedCurves, testedCurves);
    std::vector<double> sums;
    for (int a = 0; a < testedCurves; ++a) {
      sums.push_back(dot(curves[a], score));
      for (int b = 0; b < testedCurves; ++b)
        covariance(a, b) = dot(curves[a], curves[b], variances) + (a == b ? 1e-9 : 0);
    }
    const std::optional<Matrix> inverse = inverseOf(covariance);
    double evidence = 0;
    for (int a = 0; inverse && a < testedCurves; ++a) evidence += sums[a] * dot(columnOf(*inverse, a), sums);
    least = std::min(least, evidence);
  }
  return least;
}

}  // namespace

std::vector<std::string> curvedColumns(const Model& model, const CheckedRows& rows) {
  if (model.kernel) return {};
  std::vector<int> columns = straightColumns(model);
  std::vector<double> sizes;
  for (const int j : columns) {
    const double width = model.ranges ? model.ranges->highest[j] - model.ranges->lowest[j] : 1;
    sizes.push_back(std::abs(model.linear->coefficients[j]) * width);
  }
  columns = selectEntries(columns, largestFirst(sizes, mostTestedColumns));

  std::vector<double> eta(rows.eta.rows);
  for (int s = 0; s < rows.eta.columns; ++s) addScaled(columnOf(rows.eta, s), 1.0 / rows.eta.columns, eta);
  // Student's t is judged as the normal is, by its residuals.
  const bool isMeasured = rows.family.traits.hasSigma;
  std::vector<double> score = rows.outcome.y;
  std::vector<double> curvature(eta.size(), 1);
  if (isMeasured) {
    addScaled(eta, -1, score);
    curvature.assign(eta.size(), dot(score, score) / static_cast<double>(eta.size()) + 1e-300);
  } else {
    score.resize(eta.size());
    rows.family.likelihood(rows.outcome)
        ->expand(eta, model.linear->parameters.value_or(std::vector<double>()), score, curvature);
  }

  const std::size_t count = rows.x.rows;
  std::vector<double> evidence(columns.size());
  for (std::size_t k = 0; k < columns.size(); ++k) {
    checkpoint();
    const std::vector<double> column = denseColumn(rows.x, columns[k]);
    if (SplineBasis::curvesToldApart(column, testedCurves) < testedCurves) continue;
    for (std::size_t first = 0; first < eta.size(); first += count)
      evidence[k] = std::max(evidence[k], evidenceOfBend(column, Values(score).subspan(first, count),
                                                         Values(curvature).subspan(first, count)));
  }
  const double tests = static_cast<double>(columns.size() * eta.size()) / static_cast<double>(count);
  std::vector<std::string> curved;
  for (const int k : largestFirst(evidence, mostTestedColumns)) {
    if (tests * (1 + evidence[k] / 2) * std::exp(-evidence[k] / 2) < chanceOfFalseBend)
      curved.push_back(model.names[columns[k]]);
  }
  return curved;
}

}  // namespace farrier
