#include "families/left_out_risks.hpp"
#include "families/partial_likelihood.hpp"

#include "numerics/scalar.hpp"

namespace farrier {

// A row with risk r brings its own event, if it has one, and multiplies each other event at which it was at
// risk by 1 - r / S. S only grows towards earlier times, so once r / S is small a series serves for the rest,
// unless rows enter late.
std::vector<double> partsInPartialLikelihood(const Outcome& outcome, const RiskSets& sets, Values eta) {
  constexpr double smallShare = 0.02;
  const bool hasStarts = !outcome.start.empty();
  const double highest = std::ranges::max(eta);
  std::vector<double> risks;
  for (const double value : eta) risks.push_back(std::exp(std::max(value - highest, -300.0)));

  struct Sums {
    double atRisk = 0;
    /// Of events / S and events / S^2, over this moment and the earlier ones.
    double first = 0;
    double second = 0;
    /// The next earlier moment with events, or -1.
    int earlier = -1;
  };
  const int count = static_cast<int>(sets.moments.size());
  std::vector<Sums> sums(count);
  for (int m = 0; m < count; ++m) {
    sums[m].atRisk = sets.moments[m].isLatest ? 1e-140 : sums[m - 1].atRisk;
    for (const int row : sets.rowsOf(sets.moments[m])) sums[m].atRisk += outcome.weight(row) * risks[row];
    for (const int row : sets.enteringAt(sets.moments[m]))
      sums[m].atRisk = std::max(sums[m].atRisk - outcome.weight(row) * risks[row], 1e-140);
  }
  std::vector<double> parts(eta.size());
  for (int m = count - 1; m >= 0; --m) {
    Sums& own = sums[m];
    if (m + 1 < count && !sets.moments[m + 1].isLatest) {
      const Sums& before = sums[m + 1];
      own = {own.atRisk, before.first, before.second,
             sets.moments[m + 1].events > 0 ? m + 1 : before.earlier};
    }
    own.first += sets.moments[m].events / own.atRisk;
    own.second += sets.moments[m].events / square(own.atRisk);
    for (const int row : sets.rowsOf(sets.moments[m])) {
      const double copy = std::min(outcome.weight(row), 1.0);
      if (copy == 0) continue;
      const double risk = copy * risks[row];
      const auto logRest = [&](int at) { return std::log(std::max(1 - risk / sums[at].atRisk, 1e-16)); };
      double part = copy * outcome.status[row] * (std::log(risks[row] / own.atRisk) - logRest(m));
      int at = m;
      for (; at >= 0 &&
             (hasStarts ? sets.moments[at].time > outcome.start[row] : risk > smallShare * sums[at].atRisk);
           at = sums[at].earlier)
        part += sets.moments[at].events * logRest(at);
      if (at >= 0 && !hasStarts) part -= risk * (sums[at].first + risk * sums[at].second / 2);
      parts[row] = part / copy;
    }
  }
  return parts;
}

}  // namespace farrier
