#include "jobs/threads.hpp"

#include <algorithm>
#include <atomic>
#include <exception>
#include <thread>
#include <vector>

#include "support/checks.hpp"

namespace farrier {

int resolveThreads(int threads) {
  require(threads >= 0 && threads <= 1024, "threads", "from 1 to 1024, or 0 for one per processor", threads);
  return threads > 0 ? threads : std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

void forEachIndex(int count, int threads, const std::function<void(int)>& work) {
  std::atomic<int> next = 0;
  std::vector<std::exception_ptr> failures(count);
  const auto takeIndices = [&] {
    for (int index = next++; index < count; index = next++) {
      try {
        work(index);
      } catch (...) {
        failures[index] = std::current_exception();
        next = count;
      }
    }
  };
  {
    // WebAssembly has no threads to start, and older versions of libc++ have no std::jthread.
#ifdef __cpp_lib_jthread
    std::vector<std::jthread> helpers;
    for (int started = 1; started < std::min(threads, count); ++started) helpers.emplace_back(takeIndices);
#else
    static_cast<void>(threads);
#endif
    takeIndices();
  }
  for (const std::exception_ptr& failure : failures) {
    if (failure) std::rethrow_exception(failure);
  }
}

}  // namespace farrier
