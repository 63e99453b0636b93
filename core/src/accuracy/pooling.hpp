#pragma once

#include "accuracy/fold_run.hpp"
#include "accuracy/folds.hpp"

namespace farrier {

/// Puts one method's predictions from all the folds in the order of the rows.
MethodAccuracy gather(const Folds& folds, const std::vector<FoldResult>& results, int method, int classes);

/// One of each kind, in the words of the first fold that gave it.
std::vector<Warning> mergeWarnings(const std::vector<FoldResult>& results);

}  // namespace farrier
