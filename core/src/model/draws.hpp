#pragma once

#include <span>
#include <vector>

#include "farrier/model.hpp"

namespace farrier {

/// How many draws a fit saves. With 400, the ends of a 95% interval are within about 0.13 standard
/// deviations.
inline constexpr int savedDrawCount = 400;

/// Appends one parameter's draws. Every parameter must have the same number.
void appendParameter(PackedDraws& packed, std::span<const double> draws);

/// `coefficients` has one row per draw. `sigma` is empty under `logistic`.
PackedDraws packDraws(const Matrix& coefficients, std::span<const double> baseline,
                      std::span<const double> sigma);

/// Keeps `count` of the draws, evenly spaced.
void thin(PackedDraws& packed, int count);

/// One row per draw and one column per parameter.
Matrix unpack(const PackedDraws& packed);

}  // namespace farrier
