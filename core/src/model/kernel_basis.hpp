#pragma once

#include <vector>

#include "farrier/model.hpp"

namespace farrier {

Matrix warped(Matrix x, const std::optional<Warp>& warp);

/// One row per row of x, and one column per centre.
Matrix kernelColumns(const KernelBasis& basis, const Matrix& x);

/// For each row, the share of its variance that a Gaussian process with this kernel keeps, given its values
/// at the nearest centres. With `passesOverOwn`, a centre at the row itself does not count.
std::vector<double> unexploredShares(const KernelBasis& basis, const Matrix& x, bool passesOverOwn = false);

/// What the distance from the data adds to the sd of the curve at each row.
std::vector<double> unexploredSds(const KernelBasis& basis, const Matrix& x);

}  // namespace farrier
