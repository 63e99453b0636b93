#pragma once

#include <optional>
#include <span>
#include <vector>

#include "families/outcome.hpp"

namespace farrier {

/// A partition of the rows.
class Folds {
 public:
  /// At random. The folds' sizes differ by at most one, as do their counts of each class or of events; but
  /// clusters are kept whole, as evenly as they allow. Without `count` there are `usualCount` folds, or one
  /// for each row or cluster if that is fewer.
  Folds(const Outcome& outcome, std::optional<int> count, int usualCount, Seed seed);
  /// The user's own, which are checked.
  Folds(const Outcome& outcome, std::span<const double> fold);

  int count() const { return count_; }
  const std::vector<int>& foldOfRow() const { return foldOfRow_; }
  std::vector<int> heldOut(int fold) const { return rows(fold, true); }
  std::vector<int> training(int fold) const { return rows(fold, false); }

 private:
  void dealRows(const Outcome& outcome, std::span<const int> order);
  void dealClusters(const Outcome& outcome, std::span<const int> order);
  std::vector<int> rows(int fold, bool inside) const;

  int count_ = 0;
  std::vector<int> foldOfRow_;
};

/// How many rows there are of the rarest kind that a fit needs, such as a class or the events.
int rarestKindSize(const Outcome& outcome);

/// For a message: "rows of each class", "events" or "counts above 0".
std::string neededKinds(const Outcome& outcome);

}  // namespace farrier
