#pragma once

#include <string_view>

#include "farrier/types.hpp"

// A design may be given dense or sparse. It is fitted in whichever form is cheaper, so both give one result.

namespace farrier {

/// A column with at most this share of its rows non-zero is worth keeping thin.
inline constexpr double thinShare = 0.2;

/// The indices of a sparse matrix, or else the shape of a dense one, whose values may be missing.
void requireDesignShape(std::string_view option, const Matrix& x);
/// The same, and that every value is finite.
void requireDesign(std::string_view option, const Matrix& x);

/// `mayUseCrossProducts` says that a fit of many rows and few columns would not touch the rows anyway.
Matrix inCheaperForm(Matrix x, bool mayUseCrossProducts);
/// Refuses one that is too large for that. `reason` is the option that needs it.
Matrix inDenseForm(Matrix x, const char* reason);

}  // namespace farrier
