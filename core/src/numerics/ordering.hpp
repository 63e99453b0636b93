#pragma once

#include <span>
#include <vector>

namespace farrier {

/// 0, 1, ..., count - 1.
std::vector<int> indicesUpTo(int count);

/// The indices of the `count` largest values, or of all if there are fewer. Ties go to the earlier.
std::vector<int> largestFirst(std::span<const double> values, int count);

/// `count` indices in order, each as often as its share of the weights asks, to the nearest whole number.
std::vector<int> evenPicks(std::span<const double> weights, int count);

}  // namespace farrier
