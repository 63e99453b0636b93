#pragma once

#include <emscripten/bind.h>

#include <functional>
#include <memory>
#include <string>
#include <tuple>

#include "exposed.hpp"
#include "javascript.hpp"
#include "jobs/job.hpp"

// Registers parts of the core under the names by which the TypeScript runtime calls them.

namespace farrier::bindings {

/// `held` is the object that a constructor makes or a method is called on.
using Entry = std::function<val(const val& arguments, std::shared_ptr<void>& held)>;

void addEntry(const std::string& name, Entry entry);

template <class... Arguments, class Call>
val callWith(const val& arguments, Call call) {
  const auto run = [&] {
    std::tuple<std::decay_t<Arguments>...> values;
    std::apply([&, index = 0](auto&... value) mutable { (Convert::read(arguments[index++], value), ...); },
               values);
    return std::apply(call, std::move(values));
  };
  if constexpr (std::is_void_v<decltype(run())>) {
    run();
    return val::undefined();
  } else {
    auto result = run();
    return Convert::write(result);
  }
}

template <class Result, class... Arguments>
void exposeInternal(const std::string& name, Result (*function)(Arguments...)) {
  addEntry(name, [function](const val& arguments, std::shared_ptr<void>&) {
    return callWith<Arguments...>(arguments, function);
  });
}

/// `make` returns a shared pointer to an object, which then stays in its worker between calls.
template <class... Arguments>
void exposeConstructor(const std::string& name, auto make) {
  addEntry(name, [make](const val& arguments, std::shared_ptr<void>& held) {
    return callWith<Arguments...>(arguments,
                                  [&](Arguments&&... values) { held = make(std::move(values)...); });
  });
}

template <class Class, class... Arguments>
void exposeMethod(const std::string& name, auto call) {
  addEntry(name, [call](const val& arguments, std::shared_ptr<void>& held) {
    return callWith<Arguments...>(arguments, std::bind_front(call, static_cast<Class*>(held.get())));
  });
}

/// Long work, which becomes a function of the library that wasm/src/runtime/run-job.ts drives.
template <Job J>
void exposeJob(const std::string& name) {
  using Task = J::Task;
  using Answers = std::vector<typename Task::Answer>;
  exposeConstructor<typename J::Options>(
      name, [](J::Options options) { return std::make_shared<J>(std::move(options)); });
  exposeMethod<J>(name + ".takeSetup", [](J* job) { return job->takeSetup(); });
  exposeMethod<J, Answers>(name + ".next",
                           [](J* job, Answers&& answers) { return job->next(std::move(answers)); });
  exposeMethod<J>(name + ".result", [](J* job) { return job->result(); });
  exposeConstructor<typename Task::Setup, int>(name + ".task", [](Task::Setup setup, int index) {
    return std::make_shared<Task>(std::make_shared<const typename Task::Setup>(std::move(setup)), index);
  });
  exposeMethod<Task, typename Task::Order>(
      name + ".task.advance", [](Task* task, const Task::Order& order) { return task->advance(order); });
  if constexpr (requires { typename Task::Piece; }) {
    exposeMethod<Task, typename Task::Piece>(
        name + ".task.receive", [](Task* task, Task::Piece&& piece) { task->receive(std::move(piece)); });
  }
}

/// Adds the functions that core/host/functions lists. A worker hears nothing during a call, so none is given
/// a callback: progress and cancelling go by the steps of a job.
struct Expose {
  template <class Result, class Options, Result (*function)(Options, const OnProgress&)>
  void operator()(const std::string& name, host::Function<function> /*entry*/) const {
    exposeInternal(name, +[](Options options) { return function(std::forward<Options>(options), {}); });
  }

  template <Job J>
  void operator()(const std::string& name, auto /*entry*/, host::RunBy<J> /*job*/) const {
    exposeJob<J>(name);
  }
};

}  // namespace farrier::bindings
