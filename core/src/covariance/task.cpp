#include <utility>

#include "covariance/data.hpp"
#include "covariance/gappy_rows.hpp"
#include "covariance/graph_search.hpp"
#include "covariance/tasks.hpp"
#include "covariance/work.hpp"
#include "numerics/ordering.hpp"
#include "numerics/slices.hpp"

namespace farrier {
namespace {

class SearchWork final : public CovarianceTask::Work {
 public:
  SearchWork(GraphPosterior posterior, int index, const CovarianceSettings& settings)
      : search_(std::move(posterior), *settings.iterations, Random(settings.seed, index)) {}

  double advance() override { return search_.advance(); }
  CovariancePart part() override { return {.graphs = search_.findings()}; }

 private:
  GraphSearch search_;
};

/// With gaps, the correlations are those expected, and count as the rows that a pair has in common.
GraphPosterior posteriorOf(const CovarianceData& data, const CovariancePlan& plan) {
  if (!data.hasGaps) return {data.correlation(), data.scaled.rows};
  const RowSums sums = GappyRows(data.scaled, indicesUpTo(data.scaled.rows)).expectedSums(*plan.start);
  return {normalized(sums.covariance(), 1), data.rowsPerPair()};
}

/// The rows in which `column` is observed, with their gaps drawn. Means in their place would carry the
/// column's own values into its predictors, and make it seem easier to predict than it is.
Matrix rowsToPredict(const CovarianceData& data, int column, const CovariancePlan& plan) {
  Matrix rows = selectRows(data.scaled, data.observedRows(column));
  if (!data.hasGaps) return rows;
  GapFiller filler(*plan.start);
  Random random(plan.settings.seed, gapStream + column);
  for (int i = 0; i < rows.rows; ++i) {
    std::vector<double> row = rowOf(rows, i);
    filler.fill(row);
    filler.addNoise(row, random);
    for (const int j : filler.gaps()) rows(i, j) = row[j];
  }
  return rows;
}

}  // namespace

CovarianceTask::CovarianceTask(const CovarianceOptions& options, const CovariancePlan& plan, int index) {
  const CovarianceData data(options);
  if (options.method == CovarianceMethod::modelAverage) {
    work_ = std::make_unique<SearchWork>(posteriorOf(data, plan), index, plan.settings);
  } else if (options.method == CovarianceMethod::horseshoe) {
    work_ = data.hasGaps ? gapChainWork(data.scaled, index, plan)
                         : horseshoeWork(data.scaled, index, plan.settings);
  } else {
    work_ = lassoWork(rowsToPredict(data, index, plan), index, plan.settings);
  }
}

CovarianceTask::~CovarianceTask() = default;

double CovarianceTask::advance() { return work_->advance(); }

CovariancePart CovarianceTask::part() { return work_->part(); }

}  // namespace farrier
