#include <algorithm>
#include <numeric>
#include <span>

#include "farrier/panel.hpp"
#include "genome/genotypes.hpp"
#include "genome/plan.hpp"
#include "jobs/watch.hpp"
#include "numerics/scalar.hpp"
#include "numerics/vectors.hpp"
#include "support/checks.hpp"

namespace farrier {
namespace {

/// Enough to see where correlations are strong.
constexpr int mostPeopleForLinkage = 512;
/// Of pairs that are farther apart than this, one in `sampling` stands for the rest.
constexpr int nearPairs = 200;
constexpr int sampling = 10;
/// Two rarer variants are often correlated by chance, when the same few people have both.
constexpr double leastDistantFrequency = 0.05;

}  // namespace

PanelScan scanPanel(const ScanPanelOptions& options, const OnProgress& onProgress) {
  const Watch watch(onProgress);
  const Genotypes& genotypes = options.genotypes;
  const int variants = genome::variantsIn(genotypes);
  requireWithin("window", options.window, 0, genome::largestBlock);
  requireWithin("overlap", options.overlap, 0, variants);
  PanelScan scan{.linkage = std::vector<double>(variants + 1)};
  std::vector<bool> isCommon;
  for (const genome::AlleleCounts& counts : genome::countAlleles(genotypes, genotypes.people)) {
    scan.frequencies.push_back(counts.varies() ? (1 + counts.mean()) / 2 : notANumber);
    isCommon.push_back(std::abs(counts.mean()) < 1 - 2 * leastDistantFrequency);
  }

  const int people = std::min(genotypes.people, mostPeopleForLinkage);
  const Eigen::MatrixXf columns =
      genome::unitColumns(genotypes, genome::countAlleles(genotypes, people), 0, people);
  // A correlation within so many standard errors of 0 is likelier to be the panel's own noise.
  const auto addPair = [&](int k, int j, double errors, double weight) {
    const double squared = square(dot(std::span(&columns(0, j), people), std::span(&columns(0, k), people)));
    if (squared * people < square(errors)) return;
    scan.linkage[k + 1] += weight * squared;
    scan.linkage[j + 1] -= weight * squared;
  };
  for (int j = options.overlap; j < variants; ++j) {
    checkpoint();
    const int first = std::max(0, j - options.window);
    for (int k = std::max(first, j - nearPairs); k < j; ++k) addPair(k, j, 4, 1);
    if (!isCommon[j]) continue;
    for (int k = j - nearPairs - 1 - j / sampling % sampling; k >= first; k -= sampling) {
      if (isCommon[k]) addPair(k, j, 5.5, sampling);
    }
  }
  std::partial_sum(scan.linkage.begin(), scan.linkage.end(), scan.linkage.begin());
  scan.linkage.pop_back();
  return scan;
}

}  // namespace farrier
