#include <algorithm>

#include "findings/answers.hpp"
#include "findings/draws_summary.hpp"
#include "jobs/watch.hpp"
#include "model/draws.hpp"
#include "numerics/sparse.hpp"
#include "support/lists.hpp"

namespace farrier::findings {
namespace {

struct CurvePoint {
  std::string predictor, className;
  double value;
  Summary effect;
};

struct CurveVerdict {
  std::string predictor, className;
  bool matters, bends;
  /// Where the mean curve is lowest and highest, away from the outermost rows, and how far it rises between.
  double lowestAt, highestAt;
  Summary rise;
};

/// Points that follow the rows, and as many that are evenly spaced. `inner` gets the range of the central
/// 90%.
std::vector<double> gridFor(std::vector<double> values, std::pair<double, double>& inner) {
  constexpr int steps = 30;
  std::erase_if(values, [](double value) { return std::isnan(value); });
  std::ranges::sort(values);
  inner = {quantileOfSorted(values, 0.05), quantileOfSorted(values, 0.95)};
  std::vector<double> grid{inner.first, inner.second};
  for (int k = 0; k <= steps; ++k) {
    grid.push_back(quantileOfSorted(values, 1.0 * k / steps));
    grid.push_back(std::lerp(values.front(), values.back(), 1.0 * k / steps));
  }
  std::ranges::sort(grid);
  grid.erase(std::ranges::unique(grid).begin(), grid.end());
  return grid;
}

/// Whether a band that holds the whole curve with this probability leaves out 0 somewhere.
bool isClearSomewhere(const Matrix& curves, double level) {
  std::vector<double> farthest(curves.rows);
  double clearest = 0;
  for (int point = 0; point < curves.columns; ++point) {
    const double mean = average(columnOf(curves, point));
    const double sd = std::sqrt(sampleVariance(columnOf(curves, point))) + 1e-300;
    clearest = std::max(clearest, std::abs(mean) / sd);
    // Only a draw on the side of 0 speaks against the effect.
    for (int s = 0; s < curves.rows; ++s)
      farthest[s] = std::max(farthest[s], (mean - curves(s, point)) / std::copysign(sd, mean));
  }
  std::ranges::sort(farthest);
  return clearest > quantileOfSorted(farthest, (1 + level) / 2);
}

class CurveReport {
 public:
  CurveReport(const RegressionAnalysis& analysis, const terms::Coding& coding)
      : analysis_(analysis), coding_(coding), draws_(unpack(*analysis.model.linear->draws)) {}

  void add(int predictor) {
    std::vector<int> columns{coding_.ownTerm(predictor).first};
    const terms::Coding::Term& curve = *coding_.curveOf(predictor);
    for (int k = 0; k < curve.count; ++k) columns.push_back(curve.first + k);
    const std::vector<double> grid = gridFor(denseColumn(inputsOf(analysis_), predictor), inner_);
    const Matrix basis = terms::Coding(coding_.encodingFor(selectEntries(coding_.names(), columns)))
                             .make({static_cast<int>(grid.size()), 1, grid});
    const std::vector<std::string> classes =
        analysis_.fit.intercepts ? classesOf(coding_.encoding()) : std::vector<std::string>{""};
    for (int k = 0; k < std::ssize(classes); ++k) {
      checkpoint();
      Matrix curves = Matrix::zeros(draws_.rows, basis.rows);
      const auto addColumn = [&](int c) {
        const Values coefficient =
            columnOf(draws_, k * static_cast<int>(coding_.names().size()) + columns[c]);
        for (int point = 0; point < basis.rows; ++point)
          addScaled(coefficient, basis(point, c) - analysis_.model.linear->center[columns[c]],
                    columnOf(curves, point));
      };
      for (int c = 1; c < basis.columns; ++c) addColumn(c);
      const bool bends = isClearSomewhere(curves, level());
      addColumn(0);
      record({coding_.encoding().predictors[predictor].name, classes[k],
              bends || isClearSomewhere(curves, level()), bends},
             grid, curves);
    }
  }

  std::vector<CurvePoint> points;
  std::vector<CurveVerdict> verdicts;

 private:
  using Values = std::span<const double>;

  double level() const { return analysis_.fit.settings.level; }

  void record(CurveVerdict verdict, const std::vector<double>& grid, const Matrix& curves) {
    std::vector<int> inner;
    std::vector<double> means;
    for (int point = 0; point < curves.columns; ++point) {
      points.push_back({verdict.predictor, verdict.className, grid[point],
                        summaryOfDraws(copyOf(columnOf(curves, point)), level())});
      means.push_back(points.back().effect.mean);
      if (grid[point] >= inner_.first && grid[point] <= inner_.second) inner.push_back(point);
    }
    const auto [lowest, highest] = std::ranges::minmax(inner, {}, [&](int point) { return means[point]; });
    std::vector<double> rises = copyOf(columnOf(curves, highest));
    addScaled(columnOf(curves, lowest), -1, rises);
    verdict.lowestAt = grid[lowest];
    verdict.highestAt = grid[highest];
    verdict.rise = summaryOfDraws(std::move(rises), level());
    verdicts.push_back(std::move(verdict));
  }

  const RegressionAnalysis& analysis_;
  const terms::Coding& coding_;
  Matrix draws_;
  std::pair<double, double> inner_;
};

template <class Item>
ResultTable namedBy(const std::vector<Item>& items, bool hasClasses) {
  ResultTable table{eachOf("predictor", items, &Item::predictor)};
  if (hasClasses) table.push_back(eachOf("class", items, &Item::className));
  return table;
}

}  // namespace

void reportCurves(RegressionAnalysis& analysis, const terms::Coding& coding) {
  std::vector<int> predictors = allRows(static_cast<int>(coding.encoding().predictors.size()));
  std::erase_if(predictors, [&](int j) { return !coding.curveOf(j); });
  if (predictors.empty()) return;
  CurveReport report(analysis, coding);
  for (const int j : predictors) report.add(j);
  const std::vector<CurvePoint>& points = report.points;
  const std::vector<CurveVerdict>& verdicts = report.verdicts;
  const bool hasClasses = analysis.fit.intercepts.has_value();
  append(analysis.tables.smooths.emplace(namedBy(points, hasClasses)),
         {eachOf("value", points, &CurvePoint::value),
          eachOf("mean", points, [](const CurvePoint& one) { return one.effect.mean; }),
          eachOf("lower", points, [](const CurvePoint& one) { return one.effect.lower; }),
          eachOf("upper", points, [](const CurvePoint& one) { return one.effect.upper; })});
  append(analysis.tables.curves.emplace(namedBy(verdicts, hasClasses)),
         {eachOf("matters", verdicts, [](const CurveVerdict& one) { return one.matters ? "yes" : "no"; }),
          eachOf("bends", verdicts, [](const CurveVerdict& one) { return one.bends ? "yes" : "no"; }),
          eachOf("lowest_at", verdicts, &CurveVerdict::lowestAt),
          eachOf("highest_at", verdicts, &CurveVerdict::highestAt),
          eachOf("rise", verdicts, [](const CurveVerdict& one) { return one.rise.median; }),
          eachOf("lower", verdicts, [](const CurveVerdict& one) { return one.rise.lower; }),
          eachOf("upper", verdicts, [](const CurveVerdict& one) { return one.rise.upper; })});
}

}  // namespace farrier::findings
