#include "genome/agreement.hpp"

#include <algorithm>

#include "genome/contradictions.hpp"
#include "genome/correlation_matrix.hpp"
#include "genome/panel_noise.hpp"
#include "genome/shrinkage_search.hpp"
#include "numerics/ordering.hpp"
#include "numerics/scalar.hpp"
#include "numerics/slices.hpp"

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

/// A panel can fit as well as the study's own correlations, so a good fit is not enough. They show themselves
/// in two ways. z keeps out of the directions in which R is nearly 0. And what the strong signals leave of it
/// has a variance below 1, where a panel would make that larger.
bool showsItselfOwn(const Eigen::MatrixXf& correlations, std::span<const double> z, ShrinkageSearch& search,
                    double observations) {
  constexpr double leastLogOddsOfOwn = 5;
  const std::vector<StrongSignal> signals =
      strongSignals(shrunk(correlations, mostShrinkageOfOwn, 0), z, assumedPanelSize, 0);
  double explained = 0;
  for (const StrongSignal& signal : signals) explained += signal.explained;
  const auto logLikelihood = [&](double shrinkage, double variance) {
    const auto [squares, log] = search.near(shrinkage);
    if (log == -infinity) return log;
    const auto freedom = static_cast<double>(z.size() - signals.size());
    return log + (squares - freedom * std::log(variance) - std::max(squares - explained, 0.0) / variance) / 2;
  };
  const double left = std::max(1 - explained / observations, 0.01);
  return std::max(
             {logLikelihood(0, left), logLikelihood(1e-3, left), logLikelihood(mostShrinkageOfOwn, left)}) >
         logLikelihood(mostShrinkageOfOwn, 1 + explained / assumedPanelSize) + leastLogOddsOfOwn;
}

bool areOwn(const Eigen::MatrixXf& correlations, std::span<const double> z, ShrinkageSearch& search,
            std::optional<int> panelSize, double observations) {
  // In one set of people, the variants cannot explain more than all of the outcome.
  if (search.near(search.estimate()).squares > 1.01 * observations) return false;
  return panelSize ? std::abs(*panelSize - 1 - observations) <= 0.05 * observations
                   : showsItselfOwn(correlations, z, search, observations);
}

}  // namespace

Agreement judgeAgreement(Eigen::MatrixXf& correlations, const BlockScores& scores,
                         std::optional<int> panelSize, const ShardSetup& setup, const Agreement& guess) {
  Agreement agreement{.mismatch = guess.mismatch, .panelSize = panelSize};
  std::vector<int> kept = indicesUpTo(static_cast<int>(scores.z.size()));
  for (int round = 0;; ++round) {
    const std::vector<double> z = selectEntries(scores.z, kept);
    ShrinkageSearch search(correlations, z, 0, agreement.mismatch);
    if (search.isIndefinite()) refuseIndefinite(scores.block);
    agreement.mismatch = search.estimate();
    agreement.shrinkage = setup.settings.shrinkage.value_or(agreement.mismatch);
    if (agreement.mismatch <= mostShrinkageOfOwn) {
      agreement.isOwn = agreement.shrinkage <= agreement.mismatch &&
                        std::ranges::min(scores.sizeRatios) == 1 &&
                        areOwn(correlations, z, search, panelSize, setup.observations);
      return agreement;
    }
    std::vector<Contradiction> found;
    if (round < 3 && setup.settings.checkNeighbours) {
      found = findContradictions(correlations, z, std::min(agreement.mismatch, mostShrinkageOfNeighbours),
                                 panelSize.value_or(assumedPanelSize));
    }
    if (found.empty()) {
      if (!setup.settings.shrinkage) chooseTaper(correlations, z, search.logLikelihood(), guess, agreement);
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
