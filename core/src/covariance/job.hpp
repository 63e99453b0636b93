#pragma once

#include "covariance/tasks.hpp"
#include "jobs/job.hpp"

namespace farrier {

/// A task is one column's regression, one search for graphs, or one chain with gaps. Searches that disagree
/// about a few edges are made again, at greater length.
class CovarianceJob {
 public:
  using Options = CovarianceOptions;

  class Task {
   public:
    struct Setup {
      CovarianceOptions options;
      CovariancePlan plan;
    };
    struct Order {
      std::optional<int> iterations;
    };
    using Answer = CovariancePart;

    Task(std::shared_ptr<const Setup> setup, int index) : setup_(std::move(setup)), index_(index) {}
    Step<Answer> advance(const Order& order);

   private:
    std::shared_ptr<const Setup> setup_;
    int index_;
    std::optional<CovarianceTask> task_;
  };

  explicit CovarianceJob(Options options) : options_(std::move(options)), plan_(planCovariance(options_)) {}

  Task::Setup takeSetup() { return {options_, plan_}; }
  Batch<Task::Order> next(std::vector<CovariancePart> parts);
  CovarianceFit result() const { return combineCovariance(options_, plan_, parts_); }

 private:
  bool isWorthRepeating() const;

  CovarianceOptions options_;
  CovariancePlan plan_;
  std::vector<CovariancePart> parts_;
  int batches_ = 0;
  double fraction_ = 0;
};

}  // namespace farrier
