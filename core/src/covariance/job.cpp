#include "covariance/job.hpp"

#include "covariance/graph_average.hpp"
#include "jobs/runner.hpp"

namespace farrier {
namespace {

constexpr int mostAttempts = 3;
constexpr int growthPerAttempt = 4;
constexpr int mostMovesOfAttempt = 64'000'000;
/// Searches that are further apart than this would not meet.
constexpr int mostEdgesToSettle = 30;

}  // namespace

Step<CovariancePart> CovarianceJob::Task::advance(const Order& order) {
  if (!task_) {
    CovariancePlan plan = setup_->plan;
    plan.settings.iterations = order.iterations;
    task_.emplace(setup_->options, plan, index_);
  }
  const double fraction = task_->advance();
  return {fraction, fraction < 1 ? std::nullopt : std::optional(task_->part())};
}

bool CovarianceJob::isWorthRepeating() const {
  const std::optional<int> moves = plan_.settings.iterations;
  if (!moves || options_.iterations || batches_ == mostAttempts ||
      *moves * growthPerAttempt > mostMovesOfAttempt)
    return false;
  const int disputed = countDisputedEdges(options_.x.columns, parts_);
  return disputed > 0 && disputed <= mostEdgesToSettle;
}

Batch<CovarianceJob::Task::Order> CovarianceJob::next(std::vector<CovariancePart> parts) {
  parts_ = std::move(parts);
  const char* stage = "Regressing each column";
  if (options_.method == CovarianceMethod::modelAverage) stage = "Searching for graphs";
  if (options_.method == CovarianceMethod::horseshoe && plan_.start) stage = "Sampling with the gaps";
  if (batches_ > 0) {
    if (!isWorthRepeating()) return {.done = true};
    *plan_.settings.iterations *= growthPerAttempt;
    stage = "Searching again, for longer";
  }
  ++batches_;
  // What comes after counts as one more task.
  const double share = (1 - fraction_) * plan_.tasks / (plan_.tasks + 1.0);
  return {.tasks = plan_.tasks,
          .order = {plan_.settings.iterations},
          .fraction = std::exchange(fraction_, fraction_ + share),
          .share = share,
          .stage = stage};
}

CovarianceFit fitCovariance(const CovarianceOptions& options, const OnProgress& onProgress) {
  return runJob<CovarianceJob>(options, options.threads, onProgress);
}

}  // namespace farrier
