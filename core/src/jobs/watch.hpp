#pragma once

#include <atomic>
#include <chrono>
#include <cstddef>

#include "farrier/progress.hpp"

namespace farrier {

/// Connects the work on this thread to a caller's `OnProgress`, for as long as it lives. Every entry point
/// makes one. With no callback it does nothing, so an entry point that is called by another leaves that one's
/// watch in charge.
class Watch {
 public:
  explicit Watch(const OnProgress& onProgress);
  /// Reports the end of work that succeeded.
  ~Watch() noexcept(false);
  Watch(const Watch&) = delete;
  Watch& operator=(const Watch&) = delete;

  /// What the next checkpoint will report.
  void reach(Progress progress);

 private:
  friend class Helping;
  friend void checkpoint();

  void report();

  const OnProgress* onProgress_;
  Watch* outer_ = nullptr;
  Progress progress_{0, "Computing"};
  std::chrono::steady_clock::time_point lastReport_;
  int exceptionsAtStart_ = 0;
  /// The only member that other threads read.
  std::atomic<bool> isStopped_ = false;
};

/// Lets a thread that the runner started hear that the work has been stopped.
class Helping {
 public:
  /// On the thread that starts the helpers.
  Helping();
  /// On a helper.
  void join() const;

 private:
  const std::atomic<bool>* isStopped_;
};

/// Call this in any loop that can run for more than a tenth of a second. On the caller's thread it reports
/// progress now and then. On any thread it throws once the work is cancelled. It never changes a result.
void checkpoint();

/// The same, for a loop whose steps are too short to read a clock in each.
inline void checkpointAt(std::size_t step) {
  if (step % 4096 == 0) checkpoint();
}

}  // namespace farrier
