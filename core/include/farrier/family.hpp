#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <variant>

// What every regression of y on the columns of x has in common.

namespace farrier {

/// The distribution of `y` about the linear predictor. Under `logistic`, `y` is 0 or 1.
enum class Family : std::uint8_t { gaussian, logistic, studentT };
constexpr auto namesOf(Family) { return std::array{"gaussian", "logistic", "student-t"}; }

/// A column of x, by its index from 0 or by its name.
/// @exported
using ColumnRef = std::variant<int, std::string>;

}  // namespace farrier
