#pragma once

#include "farrier/cross_validate.hpp"
#include "farrier/error.hpp"
#include "support/phrase.hpp"

namespace farrier {

/// Names the columns, fills any gaps, and turns off all that a model does not need. Returns the medians that
/// it filled with, if it was asked to.
std::optional<std::vector<double>> prepareForModel(RegressionOptions& training, GapFilling missing);

/// The rows of one fold, and those of all the others.
struct FoldData {
  FoldData(CrossValidateOptions options, int fold);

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
