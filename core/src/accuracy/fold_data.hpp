#pragma once

#include "accuracy/fold_run.hpp"
#include "farrier/error.hpp"
#include "support/phrase.hpp"
#include "terms/design.hpp"

namespace farrier {

/// What makes the design of other rows as that of the training rows was made.
struct LearntDesign {
  terms::Coding coding;
  std::optional<GapModel> gaps;

  Matrix make(const Matrix& inputs) const;
};

/// Makes the columns of the training rows, fills any gaps, and turns off all that a model does not need.
/// With an `encoding`, `training.x` holds a table's
/// predictors; otherwise each of its columns is a number.
LearntDesign prepareForModel(RegressionOptions& training, GapFilling missing,
                             const std::optional<ModelEncoding>& encoding);

/// The rows of one fold, and those of all the others.
struct FoldData {
  FoldData(CrossValidateOptions options, const std::optional<ModelEncoding>& encoding, int fold);

  /// Appends its predictions of the held-out rows to `result`.
  void predictWith(Model model, FoldResult& result);

  RegressionOptions training;
  PredictOptions heldOut;
};

/// A mistake in the options is the same in every fold. One in the data may be this fold's alone.
template <class Work>
auto inFold(int fold, Work work) {
  try {
    return work();
  } catch (const Error& error) {
    if (error.code() == "invalid-option") throw;
    throw Error(error.code(), phrase("In the training rows of fold {}: {}", fold + 1, error.message()));
  }
}

}  // namespace farrier
