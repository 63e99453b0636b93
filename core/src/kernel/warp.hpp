#pragma once

#include <vector>

#include "farrier/model.hpp"

namespace farrier {

/// A few warps that would even out doses, dilutions or skewed inputs. None if the inputs are even enough.
std::vector<Warp> candidateWarps(const Matrix& x);

}  // namespace farrier
