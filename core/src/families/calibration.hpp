#pragma once

#include "families/definition.hpp"

namespace farrier {

/// Finite even for 0.
inline double logOfChance(double chance) { return std::log(std::max(chance, 1e-15)); }

/// The coefficient of `link` of the predictions, in a regression of the outcome on them under the family
/// `judge`. Of classes it takes every probability, and so finds the power to which they should be raised.
std::optional<Score> calibrationSlope(const HeldOut& heldOut, Family judge, double (*link)(double));

}  // namespace farrier
