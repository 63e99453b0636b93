#pragma once

#include "families/definition.hpp"

namespace farrier {

/// The pictures that suit the kind of outcome.
AccuracyCurves curvesOf(const HeldOut& heldOut);

}  // namespace farrier
