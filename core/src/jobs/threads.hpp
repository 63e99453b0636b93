#pragma once

#include <functional>

namespace farrier {

/// Checks the `threads` option, and turns 0 into the number of processors.
int resolveThreads(int threads);

/// Calls `work` with 0 to `count` - 1, on up to `threads` threads of which the caller's is one. If any call
/// throws, no more are started, and the exception of the lowest index is rethrown, as it would be on one
/// thread.
void forEachIndex(int count, int threads, const std::function<void(int)>& work);

}  // namespace farrier
