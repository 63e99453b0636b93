#include "accuracy/folds.hpp"

#include <algorithm>

#include "numerics/shuffle.hpp"
#include "support/checks.hpp"

namespace farrier {

Folds::Folds(std::span<const double> y, Family family, std::optional<int> count, int usualCount, Seed seed)
    : count_(count.value_or(std::min<int>(usualCount, y.size()))), foldOfRow_(y.size()) {
  const int rows = static_cast<int>(y.size());
  require(count_ >= 2 && count_ <= rows, "folds", "from 2 to the number of rows (" + show(rows) + ")",
          count_);
  const bool stratified = family == Family::logistic;
  if (stratified && rarerClassSize(y) < 2) {
    refuse("y", "at least 2 rows of each class, so that every fold is fitted to both", "a class of 1",
           "invalid-data");
  }
  // Far from the streams of a fit's chains.
  Random random(seed, 0x52000000);
  const std::vector<int> order = shuffledIndices(rows, random);
  int dealt = 0;
  for (const bool ones : {false, true}) {
    for (const int row : order) {
      if ((stratified && y[row] == 1) == ones) foldOfRow_[row] = dealt++ % count_;
    }
  }
}

std::vector<int> Folds::rows(int fold, bool inside) const {
  std::vector<int> found;
  for (int row = 0; row < foldOfRow_.size(); ++row) {
    if ((foldOfRow_[row] == fold) == inside) found.push_back(row);
  }
  return found;
}

int rarerClassSize(std::span<const double> y) {
  return static_cast<int>(std::min(std::ranges::count(y, 0.0), std::ranges::count(y, 1.0)));
}

}  // namespace farrier
