#pragma once

#include <concepts>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "farrier/progress.hpp"

// The one protocol for long work: a job hands out tasks and combines their answers. It has two runners, in
// jobs/runner.hpp for threads and in wasm/src/runtime/run-job.ts for workers.

namespace farrier {

/// For a task that needs no order, and for a job that has no tasks.
struct Nothing {};

/// What a job wants done next. With no tasks, it only reports progress.
template <class Order>
struct Batch {
  /// Tasks 0 to `tasks` - 1 each carry out `order`.
  int tasks = 0;
  Order order{};
  /// Whether they live on for the next batch, as chains do. Otherwise each is freed once it has answered, and
  /// no more exist at a time than can run.
  bool keepsTasks = false;
  /// The share of the job that is done before the batch, and how much the batch adds.
  double fraction = 0;
  double share = 0;
  std::string stage;
  /// The job's `result` is ready.
  bool done = false;
  /// If any, task k first receives piece `pieces[k]` of the input, unless that is -1. Input that is too large
  /// for one worker thus goes straight from its source to the task that keeps it.
  std::vector<int> pieces;
  std::optional<ProvisionalEffects> provisional;
};

/// Where a task has got to with an order.
template <class Answer>
struct Step {
  double fraction = 0;
  /// Once the order is carried out.
  std::optional<Answer> answer;
};

/// A task is made from its job's setup and its own index, and depends on nothing else, so that it gives one
/// answer wherever it runs. A step should take a fraction of a second: a worker hears nothing during one.
/// Setups, orders and answers are plain aggregates, to be copied between workers.
template <class T>
concept Task = std::constructible_from<T, std::shared_ptr<const typename T::Setup>, int> &&
               requires(T task, const typename T::Order& order) {
                 { task.advance(order) } -> std::same_as<Step<typename T::Answer>>;
               };

/// A job checks its options when it is made. `takeSetup` is then called once, and `next` until it is done:
/// first with nothing, and afterwards with the answers to its last batch, in the order of the tasks.
template <class J>
concept Job = Task<typename J::Task> && std::constructible_from<J, typename J::Options> &&
              requires(J job, std::vector<typename J::Task::Answer> answers) {
                { job.takeSetup() } -> std::same_as<typename J::Task::Setup>;
                { job.next(answers) } -> std::same_as<Batch<typename J::Task::Order>>;
                job.result();
              };

}  // namespace farrier
