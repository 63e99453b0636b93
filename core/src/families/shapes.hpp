#pragma once

#include <span>

// Signs that an outcome is no measurement. Both need at least 20 values, all whole and none negative.

namespace farrier {

/// At most seven different values.
bool looksLikeClasses(std::span<const double> y);

/// Whole measurements, such as ages, keep clear of 0 or are about symmetric.
bool looksLikeCounts(std::span<const double> y);

}  // namespace farrier
