#pragma once

#include "farrier/means.hpp"

namespace farrier {

struct ComparePriorsOptions {
  /// One value per mean, or one row of replicates per mean.
  Matrix y;
  /// The standard error of one observation: one number, or one per mean (σ is then their median). Left out,
  /// the noise level σ is estimated under Jeffreys' prior.
  StandardErrors se;
  /// The value to shrink toward, or `"estimate"` for the one of highest marginal likelihood.
  Center center = 0.0;
  /// Default: all twelve.
  std::optional<std::vector<Prior>> priors;
  /// The scale of τ's half-Cauchy prior.
  double tauScale = 1;
  /// How many threads run the priors: 0 for one per processor. The result is the same on any number.
  /// @native
  int threads = 1;
};

struct PriorEvidence {
  Prior prior;
  double logEvidence = 0;
  /// `logEvidence` less that of the best prior.
  double logBayesFactor = 0;
  /// The posterior probability of this prior, if those ranked were equally likely beforehand.
  double probability = 0;
  ScaleSummary tau;
  Summary sigma;
  std::optional<SparsitySummary> sparsity;
  /// `logEvidence` less that of no effects at all, with every mean at the centre.
  double logBayesFactorOverNone = 0;
};

/// docs/means.md gives the rule.
enum class SparsityVerdict { sparse, dense, unclear };
constexpr auto namesOf(SparsityVerdict /*verdict*/) { return std::array{"sparse", "dense", "unclear"}; }

struct ComparisonSettings {
  std::vector<Prior> priors;
  double tauScale = 0;
  std::variant<double, NoiseSource> se;
  Center center;
  std::string version;
};

struct PriorComparison {
  /// The best first. A prior whose posterior is improper on these data is left out, with a warning.
  std::vector<PriorEvidence> ranking;
  /// `"sparse"` if the horseshoe beats both the normal prior and no effects by a factor of 10, and no prior
  /// without a spike at 0 does better. `"dense"` if the normal prior beats the other two by as much. Absent
  /// unless both priors are ranked.
  std::optional<SparsityVerdict> verdict;
  /// The result in plain words.
  std::string summary;
  /// The value shrunk toward, which all priors share.
  double center = 0;
  ComparisonSettings settings;
  std::vector<Warning> warnings;
  /// Whether any prior, or a single effect, beats no effects at all by a factor of 10. If not, the verdict is
  /// `"unclear"`.
  bool anyEffects = false;
  /// For one effect, in any row and typically of four standard errors, against none.
  double logBayesFactorOfOneEffect = 0;
};

/// Ranks priors by their evidence on the data, and says whether the data are sparse.
PriorComparison comparePriors(const ComparePriorsOptions& options, const OnProgress& onProgress = {});

}  // namespace farrier
