#pragma once

#include "accuracy/fold_run.hpp"
#include "farrier/select_predictors.hpp"

namespace farrier {

/// Fills in the scores and `size`. Each fold has the predictions of the full model, and then of each length
/// of list from 0. Returns whether any list predicts as well as the full model.
bool chooseSize(const CrossValidateOptions& options, const std::vector<FoldResult>& results,
                Selection& selection);

/// Fills in the rest, but for the model, from the search on all the rows and those of the folds.
void describePath(std::vector<std::string> names, const std::vector<std::vector<std::string>>& ofFolds,
                  bool reachesFull, Selection& selection);

}  // namespace farrier
