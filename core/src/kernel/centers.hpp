#pragma once

#include <vector>

#include "farrier/types.hpp"

namespace farrier {

double squaredDistance(const Matrix& x, int row, int otherRow);

/// The distinct rows of x, in order. If there are more than `most`, each next one chosen is the farthest from
/// those chosen so far, which leaves no row much farther from a centre than it must be.
/// It stops early once every row is within `reach` of one.
std::vector<int> chooseCenters(const Matrix& x, int most, double reach = 0);

}  // namespace farrier
