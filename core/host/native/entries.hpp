#pragma once

#include <string>

#include "call.hpp"

namespace farrier::host {

/// Runs the function that C++ calls `name` on checked options, and returns its result as `Convert` writes it.
Value runEntry(const std::string& name, const Value& options, const OnProgress& onProgress);

}  // namespace farrier::host
