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

/// The same, with gaps filled as the model says. Refuses any that remain. `spread` gets the sd that filling
/// leaves in each row's linear predictor, if the model knows it.
Matrix inputsOf(const Model& model, const Matrix& given, const std::optional<std::vector<std::string>>& names,
                std::vector<double>* spread = nullptr);

}  // namespace farrier
