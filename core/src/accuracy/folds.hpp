#pragma once

#include <optional>
#include <span>
#include <vector>

#include "farrier/family.hpp"
#include "farrier/types.hpp"

namespace farrier {

/// A random partition of the rows into folds whose sizes differ by at most one, as do, under `logistic`,
/// their counts of each class.
class Folds {
 public:
  /// Without `count` there are `usualCount` folds, or one per row if that is fewer.
  Folds(std::span<const double> y, Family family, std::optional<int> count, int usualCount, Seed seed);

  int count() const { return count_; }
  const std::vector<int>& foldOfRow() const { return foldOfRow_; }
  std::vector<int> heldOut(int fold) const { return rows(fold, true); }
  std::vector<int> training(int fold) const { return rows(fold, false); }

 private:
  std::vector<int> rows(int fold, bool inside) const;

  int count_;
  std::vector<int> foldOfRow_;
};

/// The size of the smaller class of a y that is 0 or 1.
int rarerClassSize(std::span<const double> y);

}  // namespace farrier
