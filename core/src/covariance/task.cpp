#include <utility>

#include "covariance/data.hpp"
#include "covariance/graph_search.hpp"
#include "covariance/job.hpp"
#include "covariance/work.hpp"
#include "farrier/covariance.hpp"
#include "jobs/runner.hpp"

namespace farrier {
namespace {

class SearchWork final : public CovarianceTask::Work {
 public:
  SearchWork(const CovarianceData& data, int index, const CovarianceSettings& settings)
      : search_({data.correlation(), data.scaled.rows}, *settings.iterations, Random(settings.seed, index)) {}

  double advance() override { return search_.advance(); }
  CovariancePart part() override { return {.graphs = search_.findings()}; }

 private:
  GraphSearch search_;
};

}  // namespace

CovarianceTask::CovarianceTask(const CovarianceOptions& options, const CovariancePlan& plan, int index) {
  const CovarianceData data(options);
  if (options.method == CovarianceMethod::modelAverage) {
    work_ = std::make_unique<SearchWork>(data, index, plan.settings);
  } else if (options.method == CovarianceMethod::horseshoe) {
    work_ = horseshoeWork(data.scaled, index, plan.settings);
  } else {
    work_ = lassoWork(data.scaled, index, plan.settings);
  }
}

CovarianceTask::~CovarianceTask() = default;

double CovarianceTask::advance() { return work_->advance(); }

CovariancePart CovarianceTask::part() { return work_->part(); }

CovarianceFit fitCovariance(const CovarianceOptions& options) {
  return runJob<CovarianceJob>(options, options.threads);
}

}  // namespace farrier
