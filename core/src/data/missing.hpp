#pragma once

#include <span>
#include <vector>

#include "farrier/types.hpp"

namespace farrier {

/// The median of the values that are not NaN, or NaN if there are none.
double observedMedian(std::span<const double> values);
/// Their mean, likewise.
double observedMean(std::span<const double> values);
/// The median of each column.
std::vector<double> observedMedians(const Matrix& x);

/// Replaces each NaN with the entry of `fill` for its column.
void fillMissing(Matrix& x, std::span<const double> fill);

}  // namespace farrier
