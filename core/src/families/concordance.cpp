#include "families/concordance.hpp"

#include <algorithm>
#include <cmath>

#include "families/risk_sets.hpp"
#include "numerics/scalar.hpp"

namespace farrier {
namespace {

/// The weight of the rows that have been added, by the rank of their risk: a Fenwick tree.
class WeightsByRank {
 public:
  explicit WeightsByRank(int ranks) : tree_(ranks + 1) {}

  void add(int rank, double weight) {
    total += weight;
    for (int k = rank + 1; k < std::ssize(tree_); k += k & -k) tree_[k] += weight;
  }

  /// With half of the weight at this rank.
  double below(int rank) const { return (before(rank) + before(rank + 1)) / 2; }

  double total = 0;

 private:
  double before(int rank) const {
    double sum = 0;
    for (int k = rank; k > 0; k -= k & -k) sum += tree_[k];
    return sum;
  }

  std::vector<double> tree_;
};

/// For each row, the weight of the rows that it can be compared with, and of those that are in the right
/// order.
struct PairCounts {
  std::vector<double> comparable;
  std::vector<double> concordant;
};

void countPairs(const Outcome& outcome, const RiskSets& sets, std::span<const Moment> stratum, Values risk,
                PairCounts& pairs) {
  std::vector<double> sorted;
  for (int place = stratum.front().begin; place < stratum.back().end; ++place)
    sorted.push_back(risk[sets.order[place]]);
  std::sort(sorted.begin(), sorted.end());
  const auto rankOf = [&](int row) {
    return static_cast<int>(std::ranges::lower_bound(sorted, risk[row]) - sorted.begin());
  };
  const auto eachRow = [&](const Moment& moment, double status, auto visit) {
    for (const int row : sets.rowsOf(moment)) {
      if (outcome.status[row] == status) visit(row, rankOf(row));
    }
  };

  // A row that is censored at the time of an event has outlived it.
  WeightsByRank later(static_cast<int>(sorted.size()));
  WeightsByRank earlier = later;
  const auto addLater = [&](int row, int rank) { later.add(rank, outcome.weight(row)); };
  for (const Moment& moment : stratum) {
    for (const int row : sets.enteringAt(moment)) later.add(rankOf(row), -outcome.weight(row));
    eachRow(moment, 0, addLater);
    eachRow(moment, 1, [&](int row, int rank) {
      pairs.comparable[row] += later.total;
      pairs.concordant[row] += later.below(rank);
    });
    eachRow(moment, 1, addLater);
  }
  const auto meetEarlier = [&](int row, int rank) {
    pairs.comparable[row] += earlier.total;
    pairs.concordant[row] += earlier.total - earlier.below(rank);
  };
  for (auto moment = stratum.rbegin(); moment != stratum.rend(); ++moment) {
    eachRow(*moment, 1, meetEarlier);
    eachRow(*moment, 1, [&](int row, int rank) { earlier.add(rank, outcome.weight(row)); });
    eachRow(*moment, 0, meetEarlier);
    for (const int row : sets.enteringAt(*moment)) {
      pairs.comparable[row] -= earlier.total;
      pairs.concordant[row] -= earlier.total - earlier.below(rankOf(row));
    }
  }
}

}  // namespace

Score concordance(const Outcome& outcome, Values risk) {
  const RiskSets sets(outcome);
  PairCounts pairs{std::vector<double>(risk.size()), std::vector<double>(risk.size())};
  for (auto first = sets.moments.begin(); first != sets.moments.end();) {
    const auto end =
        std::find_if(first + 1, sets.moments.end(), [](const Moment& one) { return one.isLatest; });
    countPairs(outcome, sets, {first, end}, risk, pairs);
    first = end;
  }
  // Each pair is counted from both of its rows.
  double comparable = 0;
  double concordant = 0;
  for (int i = 0; i < outcome.rows(); ++i) {
    comparable += outcome.weight(i) * pairs.comparable[i] / 2;
    concordant += outcome.weight(i) * pairs.concordant[i] / 2;
  }
  if (comparable == 0) return {0.5, 0};
  const double share = concordant / comparable;
  double squares = 0;
  for (int i = 0; i < outcome.rows(); ++i)
    squares += outcome.weight(i) * square(pairs.concordant[i] - share * pairs.comparable[i]);
  return {share, std::sqrt(squares) / comparable};
}

}  // namespace farrier
