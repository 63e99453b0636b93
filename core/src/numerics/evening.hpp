#pragma once

#include <span>
#include <utility>

namespace farrier {

/// The origin and the scale for which asinh((x - origin) / scale) spaces a column's values most evenly, with
/// a scale of 0 if none does much.
std::pair<double, double> evenestWarp(std::span<const double> column, bool mayBendBothEnds);

}  // namespace farrier
