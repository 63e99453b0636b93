#include "accuracy/folds.hpp"

#include <algorithm>
#include <limits>
#include <set>

#include "families/catalogue.hpp"
#include "numerics/shuffle.hpp"
#include "support/checks.hpp"

namespace farrier {

Folds::Folds(const Outcome& outcome, std::optional<int> count, int usualCount, Seed seed)
    : foldOfRow_(outcome.rows()) {
  const std::vector<int>& clusters = outcome.units.ofRow;
  const int units =
      clusters.empty() ? outcome.rows() : static_cast<int>(std::set(clusters.begin(), clusters.end()).size());
  if (units < 2) refuse("cluster", "at least 2 clusters, since folds keep each whole", "1", "invalid-data");
  count_ = count.value_or(std::min(usualCount, units));
  require(count_ >= 2 && count_ <= units, "folds",
          phrase("from 2 to the number of {} ({})", clusters.empty() ? "rows" : "clusters", units), count_);
  if (const int rarest = rarestKindSize(outcome); rarest < 2) {
    refuse("y", phrase("at least 2 {}, so that every fold is fitted to some", neededKinds(outcome)),
           "only " + show(rarest), "invalid-data");
  }
  // Far from the streams of a fit's chains.
  Random random(seed, 0x52000000);
  const std::vector<int> order = shuffledIndices(outcome.rows(), random);
  if (clusters.empty()) {
    dealRows(outcome, order);
  } else {
    dealClusters(outcome, order);
  }
}

Folds::Folds(const Outcome& outcome, std::span<const double> fold) {
  requireOnePerRow("fold", fold.size(), outcome.rows());
  requireEach("fold", fold, "a whole number from 0", isCount);
  const std::set distinct(fold.begin(), fold.end());
  count_ = static_cast<int>(distinct.size());
  if (count_ < 2 || *distinct.rbegin() != count_ - 1) {
    refuse("fold", "0, 1, and so on: at least two folds, and none empty",
           show(count_) + " folds, from " + show(*distinct.begin()) + " to " + show(*distinct.rbegin()),
           "invalid-data");
  }
  foldOfRow_.assign(fold.begin(), fold.end());
  std::vector<int> foldOfCluster(outcome.units.count(), -1);
  for (int i = 0; i < std::ssize(outcome.units.ofRow); ++i) {
    const int cluster = outcome.units.ofRow[i];
    if (foldOfCluster[cluster] < 0) foldOfCluster[cluster] = foldOfRow_[i];
    if (foldOfCluster[cluster] == foldOfRow_[i]) continue;
    refuse("fold", phrase("the same throughout each `cluster`, or its rows would predict one another"),
           "two folds in \"" + outcome.units.names[cluster] + '"', "invalid-data");
  }
}

void Folds::dealRows(const Outcome& outcome, std::span<const int> order) {
  const FamilyDefinition& family = definitionOf(outcome.family);
  std::vector<std::vector<int>> kinds(std::max(outcome.classes, 2));
  for (const int row : order) kinds[family.kindOfRow(outcome, row)].push_back(row);
  int dealt = 0;
  for (const std::vector<int>& rows : kinds) {
    for (const int row : rows) foldOfRow_[row] = dealt++ % count_;
  }
}

/// Each cluster, as the shuffled rows come to it, joins the smallest fold. The large tend to come first.
void Folds::dealClusters(const Outcome& outcome, std::span<const int> order) {
  std::vector<int> clusterSizes(outcome.units.count());
  for (const int cluster : outcome.units.ofRow) ++clusterSizes[cluster];
  std::vector<int> foldOfCluster(outcome.units.count(), -1);
  std::vector<int> foldSizes(count_);
  for (const int row : order) {
    const int cluster = outcome.units.ofRow[row];
    if (foldOfCluster[cluster] < 0) {
      foldOfCluster[cluster] = static_cast<int>(std::ranges::min_element(foldSizes) - foldSizes.begin());
      foldSizes[foldOfCluster[cluster]] += clusterSizes[cluster];
    }
    foldOfRow_[row] = foldOfCluster[cluster];
  }
}

std::vector<int> Folds::rows(int fold, bool inside) const {
  std::vector<int> found;
  for (int row = 0; row < foldOfRow_.size(); ++row) {
    if ((foldOfRow_[row] == fold) == inside) found.push_back(row);
  }
  return found;
}

int rarestKindSize(const Outcome& outcome) {
  const FamilyDefinition& family = definitionOf(outcome.family);
  // The rows of a measurement are all of one kind.
  std::vector<int> sizes(family.traits.hasSigma ? 1 : std::max(outcome.classes, 2));
  for (int i = 0; i < outcome.rows(); ++i)
    sizes[family.kindOfRow(outcome, i)] += outcome.weight(i) > 0 ? 1 : 0;
  return *std::min_element(sizes.begin() + family.firstNeededKind(outcome), sizes.end());
}

std::string neededKinds(const Outcome& outcome) {
  const FamilyDefinition& family = definitionOf(outcome.family);
  if (family.traits.hasSigma) return "rows";
  if (family.firstNeededKind(outcome) == 0) return "rows of each class";
  return family.takes("status") ? "events" : "counts above 0";
}

}  // namespace farrier
