#pragma once

#include "farrier/cross_validate.hpp"
#include "terms/coding.hpp"

namespace farrier::terms {

/// What the training rows teach about gaps, besides any medians, which the coding keeps.
struct GapFindings {
  /// The design with its gaps left open, if it has any.
  std::optional<Matrix> unfilled;
  /// Under `impute`.
  std::optional<GapModel> model;
  /// The predictors whose gaps were too many columns to impute.
  std::vector<int> pastLimit;
};

/// Learns the terms from the training rows, and gives `fit` its x, its names, the shape of its prior and, if
/// gaps are imputed, so many `tables`. It must have its outcome and its unpenalised columns already.
GapFindings makeDesign(Coding& coding, const Matrix& inputs, GapFilling missing, int tables,
                       RegressionOptions& fit);

}  // namespace farrier::terms
