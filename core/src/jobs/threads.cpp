#include "jobs/threads.hpp"

#include <algorithm>
#include <atomic>
#include <exception>
#include <future>
#include <thread>
#include <vector>

#include "jobs/watch.hpp"
#include "support/checks.hpp"

namespace farrier {

int resolveThreads(int threads) {
  require(threads >= 0 && threads <= 1024, "threads", "from 1 to 1024, or 0 for one per processor", threads);
  return threads > 0 ? threads : std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

#ifdef __EMSCRIPTEN__

// WebAssembly has no threads to start: its host spreads a job's tasks over workers.
void forEachIndex(int count, int /*threads*/, const std::function<void(int)>& work,
                  const std::function<void()>& /*whileWaiting*/) {
  for (int index = 0; index < count; ++index) work(index);
}

#else

void forEachIndex(int count, int threads, const std::function<void(int)>& work,
                  const std::function<void()>& whileWaiting) {
  if (std::min(threads, count) <= 1) {
    for (int index = 0; index < count; ++index) work(index);
    return;
  }
  std::atomic<int> next = 0;
  std::vector<std::exception_ptr> failures(count);
  const auto takeIndices = [&, helping = Helping()] {
    helping.join();
    for (int index = next++; index < count; index = next++) {
      try {
        work(index);
      } catch (...) {
        failures[index] = std::current_exception();
        next = count;
      }
    }
  };
  // A future waits for its thread when it is destroyed, so none outlives an exception from `whileWaiting`.
  std::vector<std::future<void> > helpers;
  while (std::ssize(helpers) < std::min(threads, count))
    helpers.push_back(std::async(std::launch::async, takeIndices));
  for (const std::future<void>& helper : helpers) {
    do {
      whileWaiting();
    } while (helper.wait_for(std::chrono::milliseconds(20)) != std::future_status::ready);
  }
  for (const std::exception_ptr& failure : failures) {
    if (failure) std::rethrow_exception(failure);
  }
}

#endif

}  // namespace farrier
