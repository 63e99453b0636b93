#pragma once

#include <optional>
#include <string>
#include <vector>

#include "farrier/model.hpp"

namespace farrier {

/// The model's columns of x, in the model's order: by name if x has `names`, and else by position.
/// Checks the shape of x but not its values, and fills in nothing.
Matrix matchColumns(const Model& model, const Matrix& x,
                    const std::optional<std::vector<std::string>>& names);

/// The same, with gaps filled from the model's medians. Refuses any that remain.
Matrix inputsOf(const Model& model, const Matrix& given,
                const std::optional<std::vector<std::string>>& names);

/// One row per row of x, and one column per centre.
Matrix kernelColumns(const KernelBasis& basis, const Matrix& x);

}  // namespace farrier
