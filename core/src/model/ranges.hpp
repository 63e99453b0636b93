#pragma once

#include "farrier/model.hpp"

namespace farrier {

ColumnRanges rangesOf(const Matrix& x);

/// Fills in `outside` and its warning, if the model has ranges. `x` has the model's columns.
void flagOutsideRanges(const Model& model, const Matrix& x, Prediction& prediction);

}  // namespace farrier
