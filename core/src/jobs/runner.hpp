#pragma once

#include <functional>
#include <utility>

#include "jobs/job.hpp"
#include "jobs/threads.hpp"

namespace farrier {

/// Runs a job's tasks on native threads, a batch at a time. With one thread it starts none.
template <Job J>
class Runner {
  using Task = J::Task;

 public:
  /// `more` is for a job that takes more than its options.
  Runner(J::Options options, int threads, const auto&... more)
      : threads_(resolveThreads(threads)),
        job_(std::move(options), more...),
        setup_(std::make_shared<const typename Task::Setup>(job_.takeSetup())),
        batch_(job_.next({})) {}

  /// For a job whose batches name pieces: gives one to a task.
  std::function<void(Task&, int piece)> supply;

  /// Runs one batch, and returns the next.
  const Batch<typename Task::Order>& advance() {
    if (batch_.done) return batch_;
    if (std::ssize(tasks_) < batch_.tasks) tasks_.resize(batch_.tasks);
    std::vector<typename Task::Answer> answers(batch_.tasks);
    forEachIndex(batch_.tasks, threads_, [&](int index) { answers[index] = answerOf(index); });
    return batch_ = job_.next(std::move(answers));
  }

  /// Does whatever work remains.
  auto result() {
    while (!batch_.done) advance();
    tasks_.clear();
    return job_.result();
  }

 private:
  Task::Answer answerOf(int index) {
    std::unique_ptr<Task>& task = tasks_[index];
    if (!task) task = std::make_unique<Task>(setup_, index);
    if (!batch_.pieces.empty() && batch_.pieces[index] >= 0) supply(*task, batch_.pieces[index]);
    Step<typename Task::Answer> step;
    while (!step.answer) step = task->advance(batch_.order);
    if (!batch_.keepsTasks) task.reset();
    return std::move(*step.answer);
  }

  int threads_;
  J job_;
  std::shared_ptr<const typename Task::Setup> setup_;
  Batch<typename Task::Order> batch_;
  std::vector<std::unique_ptr<Task>> tasks_;
};

template <Job J>
auto runJob(typename J::Options options, int threads = 1) {
  return Runner<J>(std::move(options), threads).result();
}

}  // namespace farrier
