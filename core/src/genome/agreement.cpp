#include "genome/agreement.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include "genome/contradictions.hpp"
#include "genome/correlation_matrix.hpp"
#include "genome/tiles.hpp"
#include "numerics/eigen.hpp"
#include "numerics/ordering.hpp"
#include "numerics/scalar.hpp"
#include "numerics/slices.hpp"
#include "support/checks.hpp"

namespace farrier::genome {
namespace {

/// The least is as near 0 as single precision can factor, and stands for it.
constexpr std::array shrinkages{1e-4, 1e-3, 5e-3, 0.02, 0.05, 0.1, 0.2, 0.35, 0.55, 0.75, 0.9, 0.97};
/// Rounding and missing genotypes leave small negative eigenvalues. One that this does not mend is a fault.
constexpr int mendsRounding = 5;
/// The gain in log likelihood below which nothing speaks for shrinking.
constexpr double leastGain = 2;
/// The study's own correlations need up to this much if they were written with few digits.
constexpr double mostShrinkageOfOwn = 5e-3;

struct Likelihood {
  /// Of z under the inverse of the matrix. Both keep these values if that is not positive definite.
  double squares = infinity;
  double log = -infinity;
};

Likelihood likelihoodOf(const Eigen::MatrixXf& correlations, const Eigen::VectorXf& z, double shrinkage) {
  Eigen::MatrixXf lower = static_cast<float>(1 - shrinkage) * correlations;
  lower.diagonal().setOnes();
  if (!factorInPlace(lower)) return {};
  const double squares = lower.triangularView<Eigen::Lower>().solve(z).cast<double>().squaredNorm();
  Likelihood likelihood{squares, -squares / 2};
  for (const float pivot : lower.diagonal()) likelihood.log -= std::log(pivot);
  return likelihood;
}

double logit(double share) { return std::log(share / (1 - share)); }

class ShrinkageSearch {
 public:
  ShrinkageSearch(const Eigen::MatrixXf& correlations, std::span<const double> z, int block)
      : correlations_(correlations), z_(view(z).cast<float>()), block_(block) {}

  /// Climbs to the best of `shrinkages`, and then takes the peak of a parabola in the logit.
  double estimate(double guess) {
    const int last = std::ssize(shrinkages) - 1;
    int best = placeOf(guess);
    while (best < last && (height(best) == -infinity || height(best + 1) > height(best))) ++best;
    while (best > 0 && height(best - 1) >= height(best)) --best;
    if (best > mendsRounding && height(mendsRounding) == -infinity) {
      throw Error(
          "invalid-data",
          phrase("{} are not a correlation matrix: no variants could have them all at once. Compute them "
                 "from one set of people, with their signs, and set no small ones to 0.",
                 correlationsNamed(block_)));
    }
    const auto isAsGood = [&](int k) { return height(k) > height(best) - leastGain; };
    if (best == 0 || (isAsGood(best - 1) && isAsGood(0))) return 0;
    if (best == last || height(best - 1) == -infinity) return shrinkages[best];
    const double left = logit(shrinkages[best]) - logit(shrinkages[best - 1]);
    const double right = logit(shrinkages[best + 1]) - logit(shrinkages[best]);
    const double rise = (height(best) - height(best - 1)) / left;
    const double fall = (height(best) - height(best + 1)) / right;
    return logistic(logit(shrinkages[best]) + (rise * right - fall * left) / (2 * (rise + fall)));
  }

  double squaresAt(double shrinkage) { return at(placeOf(shrinkage)).squares; }

 private:
  static int placeOf(double shrinkage) {
    return static_cast<int>(std::lower_bound(shrinkages.begin(), shrinkages.end() - 1, shrinkage) -
                            shrinkages.begin());
  }

  const Likelihood& at(int k) {
    std::optional<Likelihood>& known = known_[k];
    return known ? *known : known.emplace(likelihoodOf(correlations_, z_, shrinkages[k]));
  }
  double height(int k) { return at(k).log; }

  const Eigen::MatrixXf& correlations_;
  Eigen::VectorXf z_;
  int block_;
  std::array<std::optional<Likelihood>, shrinkages.size()> known_;
};

}  // namespace

Agreement judgeAgreement(Eigen::MatrixXf& correlations, std::span<const double> z, const ShardSetup& setup,
                         int block, double guess) {
  Agreement agreement;
  std::vector<int> kept = indicesUpTo(static_cast<int>(z.size()));
  // Wrong z-scores raise the estimate, which hides others.
  for (int round = 0;; ++round) {
    const std::vector<double> scores = selectEntries(z, kept);
    ShrinkageSearch search(correlations, scores, block);
    guess = agreement.shrinkage = search.estimate(guess);
    if (guess <= mostShrinkageOfOwn) {
      // In one set of people, the variants cannot explain more than all of the outcome.
      agreement.isOwn = search.squaresAt(guess) <= 1.01 * setup.observations;
      return agreement;
    }
    if (round == 3 || !setup.settings.checkNeighbours) return agreement;
    const std::vector<Contradiction> found = findContradictions(correlations, scores, guess);
    if (found.empty()) return agreement;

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
