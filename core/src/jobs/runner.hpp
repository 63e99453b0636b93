#pragma once

#include <atomic>
#include <functional>
#include <thread>
#include <utility>

#include "jobs/job.hpp"
#include "jobs/threads.hpp"
#include "jobs/watch.hpp"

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

  /// Runs one batch, and returns the next. `watch` is told how far it has come.
  const Batch<typename Task::Order>& advance(Watch* watch = nullptr) {
    if (batch_.done) return batch_;
    if (std::ssize(tasks_) < batch_.tasks) tasks_.resize(batch_.tasks);
    std::vector<typename Task::Answer> answers(batch_.tasks);
    std::vector<std::atomic<double>> shares(batch_.tasks);
    const auto report = [&, caller = std::this_thread::get_id()] {
      if (watch && std::this_thread::get_id() == caller) {
        double done = 0;
        for (const std::atomic<double>& share : shares) done += share / batch_.tasks;
        watch->reach({batch_.fraction + batch_.share * done, batch_.stage, batch_.provisional});
      }
      checkpoint();
    };
    report();
    const auto carryOut = [&](int index) {
      Task& task = readyTask(index);
      Step<typename Task::Answer> step;
      while (!step.answer) {
        step = task.advance(batch_.order);
        shares[index] = step.answer ? 1 : step.fraction;
        report();
      }
      if (!batch_.keepsTasks) tasks_[index].reset();
      answers[index] = std::move(*step.answer);
    };
    forEachIndex(batch_.tasks, threads_, carryOut, report);
    return batch_ = job_.next(std::move(answers));
  }

  /// Does whatever work remains.
  auto result(Watch* watch = nullptr) {
    while (!batch_.done) advance(watch);
    tasks_.clear();
    setup_.reset();
    return job_.result();
  }

 private:
  Task& readyTask(int index) {
    std::unique_ptr<Task>& task = tasks_[index];
    if (!task) task = std::make_unique<Task>(setup_, index);
    if (!batch_.pieces.empty() && batch_.pieces[index] >= 0) supply(*task, batch_.pieces[index]);
    return *task;
  }

  int threads_;
  J job_;
  std::shared_ptr<const typename Task::Setup> setup_;
  Batch<typename Task::Order> batch_;
  std::vector<std::unique_ptr<Task>> tasks_;
};

template <Job J>
auto runJob(typename J::Options options, int threads, const OnProgress& onProgress) {
  Watch watch(onProgress);
  return Runner<J>(std::move(options), threads).result(&watch);
}

}  // namespace farrier
