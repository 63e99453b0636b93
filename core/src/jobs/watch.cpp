#include "jobs/watch.hpp"

#include <algorithm>
#include <utility>

namespace farrier {
namespace {

constexpr std::chrono::milliseconds timeBetweenReports(50);

// Each belongs to the call that is running on its thread, so calls on other threads do not interfere.
thread_local Watch* currentWatch = nullptr;
thread_local const std::atomic<bool>* callerIsStopped = nullptr;

}  // namespace

Watch::Watch(const OnProgress& onProgress) : onProgress_(onProgress ? &onProgress : nullptr) {
  if (!onProgress_) return;
  exceptionsAtStart_ = std::uncaught_exceptions();
  report();
  outer_ = std::exchange(currentWatch, this);
}

Watch::~Watch() noexcept(false) {
  if (!onProgress_) return;
  currentWatch = outer_;
  if (std::uncaught_exceptions() == exceptionsAtStart_) (*onProgress_)({1, "Done"});
}

void Watch::reach(Progress progress) {
  progress.fraction = std::clamp(progress.fraction, progress_.fraction, 1.0);
  progress_ = std::move(progress);
}

void Watch::report() {
  if (isStopped_) throw Cancelled();
  // The callback may call the library, and that work is not this watch's.
  Watch* const watching = std::exchange(currentWatch, nullptr);
  try {
    if (!(*onProgress_)(progress_)) throw Cancelled();
  } catch (...) {
    isStopped_ = true;
    currentWatch = watching;
    throw;
  }
  currentWatch = watching;
  lastReport_ = std::chrono::steady_clock::now();
}

Helping::Helping() : isStopped_(currentWatch ? &currentWatch->isStopped_ : callerIsStopped) {}

void Helping::join() const { callerIsStopped = isStopped_; }

void checkpoint() {
  if (callerIsStopped && *callerIsStopped) throw Cancelled();
  if (currentWatch && std::chrono::steady_clock::now() - currentWatch->lastReport_ >= timeBetweenReports)
    currentWatch->report();
}

}  // namespace farrier
