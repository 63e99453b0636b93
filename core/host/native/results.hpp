#pragma once

#include "call.hpp"
#include "schema.hpp"

namespace farrier::host {

/// What `Convert` wrote, in the form that call.hpp describes.
Value presented(const Type& type, Value result);

}  // namespace farrier::host
