#pragma once

#include <utility>

#include "jobs/job.hpp"

// The two simplest kinds of job.

namespace farrier {

/// A job whose tasks are independent and run once, such as folds. `Work` supplies:
///
///   Plan plan(Options)                        the checks; the plan has `options`, `tasks` and `stage`
///   Work(const Plan&, int index)              a task
///   Step<Answer> advance()
///   combine(Plan, std::vector<Answer>)        the result
template <class Work>
class SplitJob {
 public:
  using Options = decltype(Work::Plan::options);

  struct Task {
    using Setup = Work::Plan;
    using Order = Nothing;
    using Answer = Work::Answer;

    Task(std::shared_ptr<const Setup> setup, int index) : plan(std::move(setup)), work(*plan, index) {}
    Step<Answer> advance(const Order& /*order*/) { return work.advance(); }

    std::shared_ptr<const Setup> plan;
    Work work;
  };

  explicit SplitJob(Options options) : plan_(Work::plan(std::move(options))) {}
  explicit SplitJob(Work::Plan plan) : plan_(std::move(plan)) {}

  Task::Setup takeSetup() { return plan_; }

  Batch<Nothing> next(std::vector<typename Work::Answer> answers) {
    answers_ = std::move(answers);
    if (std::exchange(started_, true)) return {.done = true};
    // Combining the answers counts as one more task.
    return {.tasks = plan_.tasks, .share = plan_.tasks / (plan_.tasks + 1.0), .stage = plan_.stage};
  }

  auto result() { return Work::combine(plan_, answers_); }

 private:
  Work::Plan plan_;
  std::vector<typename Work::Answer> answers_;
  bool started_ = false;
};

struct NoTask {
  using Setup = Nothing;
  using Order = Nothing;
  using Answer = Nothing;

  NoTask(const std::shared_ptr<const Setup>& /*setup*/, int /*index*/) {}
  static Step<Answer> advance(const Order& /*order*/) { return {1, Nothing{}}; }
};

/// A job that cannot be split, from a class whose `advance` returns the share of its work that is done.
template <class Run, class RunOptions, const char* stage>
class SerialJob {
 public:
  using Options = RunOptions;
  using Task = NoTask;

  explicit SerialJob(Options options) : run_(std::move(options)) {}

  static Nothing takeSetup() { return {}; }

  Batch<Nothing> next(const std::vector<Nothing>& /*answers*/) {
    const double fraction = run_.advance();
    return {.fraction = fraction, .stage = stage, .done = fraction >= 1};
  }

  auto result() { return run_.result(); }

 private:
  Run run_;
};

}  // namespace farrier
