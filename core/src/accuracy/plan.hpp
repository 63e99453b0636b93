#pragma once

#include "accuracy/folds.hpp"
#include "farrier/cross_validate.hpp"

namespace farrier {

/// The same folds for every caller. Refuses any whose training rows are too few to fit.
Folds planFolds(const CrossValidateOptions& options, const Outcome& outcome);

/// It does not read x.
Outcome outcomeOf(const CrossValidateOptions& options);

}  // namespace farrier
