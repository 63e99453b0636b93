#pragma once

#include "call.hpp"
#include "schema.hpp"

namespace farrier::host {

/// Checks the shapes of options as a language gives them, and returns them as `Convert` reads them: nested,
/// and named as in C++. It borrows their arrays. Ranges and defaults are the core's. `path` is what a message
/// calls them, and is empty for all of a function's.
Value checkedOptions(const Type& type, const Value& options, std::string path);

}  // namespace farrier::host
