#include "accuracy/pooling.hpp"

#include <algorithm>

#include "support/phrase.hpp"

namespace farrier {

MethodAccuracy gather(const Folds& folds, const std::vector<FoldResult>& results, int method, int classes) {
  const int rows = static_cast<int>(folds.foldOfRow().size());
  MethodAccuracy accuracy;
  if (classes > 0) accuracy.probabilities = Matrix::zeros(rows, classes);
  std::vector<int> taken(folds.count());
  for (int row = 0; row < rows; ++row) {
    const FoldResult& result = results.at(folds.foldOfRow()[row]);
    const int place = taken[folds.foldOfRow()[row]]++;
    accuracy.predictions.push_back(result.predictions.at(method).at(place));
    for (int k = 0; k < classes; ++k)
      (*accuracy.probabilities)(row, k) = result.probabilities.at(method)(place, k);
  }
  return accuracy;
}

std::vector<Warning> mergeWarnings(const std::vector<FoldResult>& results) {
  std::vector<Warning> merged;
  for (const FoldResult& result : results) {
    for (const auto& [code, message] : result.warnings) {
      // These concern the reading of coefficients or the whole outcome, and say nothing of one fold.
      if (code.ends_with("-columns") || code.starts_with("looks-like-") ||
          std::ranges::count(merged, code, &Warning::code) > 0)
        continue;
      const auto folds = std::ranges::count_if(results, [&code = code](const FoldResult& other) {
        return std::ranges::count(other.warnings, code, &Warning::code) > 0;
      });
      merged.push_back({code, phrase("In {} of the {} folds: {}", folds, results.size(), message)});
    }
  }
  return merged;
}

}  // namespace farrier
