#pragma once

#include "accuracy/folds.hpp"
#include "farrier/cross_validate.hpp"

namespace farrier {

/// Of each class, or of events: one to hold out, and the lasso divides the rest into folds again.
inline constexpr int fewestOfAKind = 3;

/// The same folds for every caller. Refuses any whose training rows are too few to fit.
Folds planFolds(const CrossValidateOptions& options, const Outcome& outcome);

/// Checks the data and the folds. With an `encoding`, `x` holds a table's predictors.
int countFolds(const CrossValidateOptions& options, const std::optional<ModelEncoding>& encoding);

/// It does not read x.
Outcome outcomeOf(const CrossValidateOptions& options);

}  // namespace farrier
