#include "genome/agreement.hpp"

#include <algorithm>

#include "genome/contradictions.hpp"
#include "genome/correlation_matrix.hpp"
#include "genome/shrinkage_search.hpp"
#include "numerics/ordering.hpp"
#include "numerics/scalar.hpp"
#include "numerics/slices.hpp"
#include "support/checks.hpp"

namespace farrier::genome {
namespace {

/// The study's own correlations need up to this much if they were written with few digits.
constexpr double mostShrinkageOfOwn = 5e-3;
/// Wrong z-scores raise the estimate, and would hide behind it. Even a poor panel knows strong correlations
/// this well.
constexpr double mostShrinkageOfNeighbours = 0.1;
/// Tapers double from this one. One is used only if it gains this much in log likelihood.
constexpr double narrowestTaper = 25;
constexpr double leastGainOfTaper = 5;

/// Between distant variants, a panel's correlations are mostly its own noise. A single shrinkage cannot take
/// that out without weakening the strong ones nearby (Wen and Stephens 2010).
void chooseTaper(const Eigen::MatrixXf& correlations, std::span<const double> z, double untapered,
                 const Agreement& guess, Agreement& agreement) {
  const auto size = static_cast<double>(z.size());
  const double start = guess.taper > 0 ? guess.taper : 4 * narrowestTaper;
  double shrinkage = std::min(guess.shrinkage, agreement.mismatch);
  double best = -infinity;
  const auto improves = [&](double taper) {
    if (taper < narrowestTaper || (taper > size && taper > start)) return false;
    ShrinkageSearch search(correlations, z, taper, shrinkage);
    if (search.logLikelihood() <= best) return false;
    best = search.logLikelihood();
    // With no shrinkage at all, duplicate variants would leave the matrix as good as singular.
    shrinkage = std::max(search.estimate(), 1e-3);
    if (best > untapered + leastGainOfTaper) {
      agreement.taper = taper;
      agreement.shrinkage = shrinkage;
    }
    return true;
  };
  improves(start);
  double taper = start;
  while (improves(taper / 2)) taper /= 2;
  while (taper >= start && improves(2 * taper)) taper *= 2;
}

}  // namespace

Agreement judgeAgreement(Eigen::MatrixXf& correlations, std::span<const double> z, const ShardSetup& setup,
                         int block, const Agreement& guess) {
  Agreement agreement{.mismatch = guess.mismatch};
  std::vector<int> kept = indicesUpTo(static_cast<int>(z.size()));
  for (int round = 0;; ++round) {
    const std::vector<double> scores = selectEntries(z, kept);
    ShrinkageSearch search(correlations, scores, 0, agreement.mismatch);
    if (search.isIndefinite()) {
      throw Error(
          "invalid-data",
          phrase("{} are not a correlation matrix: no variants could have them all at once. Compute them "
                 "from one set of people, with their signs, and set no small ones to 0.",
                 correlationsNamed(block)));
    }
    agreement.mismatch = search.estimate();
    agreement.shrinkage = setup.settings.shrinkage.value_or(agreement.mismatch);
    if (agreement.mismatch <= mostShrinkageOfOwn) {
      // In one set of people, the variants cannot explain more than all of the outcome.
      agreement.isOwn = agreement.shrinkage <= agreement.mismatch &&
                        search.squaresAt(agreement.mismatch) <= 1.01 * setup.observations;
      return agreement;
    }
    std::vector<Contradiction> found;
    if (round < 3 && setup.settings.checkNeighbours)
      found =
          findContradictions(correlations, scores, std::min(agreement.mismatch, mostShrinkageOfNeighbours));
    if (found.empty()) {
      if (!setup.settings.shrinkage)
        chooseTaper(correlations, scores, search.logLikelihood(), guess, agreement);
      return agreement;
    }

    std::vector<int> rest = indicesUpTo(static_cast<int>(kept.size()));
    for (const Contradiction& one : found) {
      agreement.contradicted.push_back({kept[one.variant], one.expectedZ, one.logOdds});
      std::erase(rest, one.variant);
    }
    correlations = correlations(rest, rest).eval();
    kept = selectEntries(kept, rest);
  }
}

}  // namespace farrier::genome
