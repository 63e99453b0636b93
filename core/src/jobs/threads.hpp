#pragma once

#include <functional>

namespace farrier {

/// Checks the `threads` option, and turns 0 into the number of processors.
int resolveThreads(int threads);

/// Calls `work` with 0 to `count` - 1. With more than one thread, the caller's own does no work: it calls
/// `whileWaiting` several times a second. If any call throws, no more are started, and the exception of the
/// lowest index is rethrown, as it would be on one thread.
void forEachIndex(int count, int threads, const std::function<void(int)>& work,
                  const std::function<void()>& whileWaiting);

}  // namespace farrier
