#include "farrier/panel.hpp"

#include <algorithm>
#include <numeric>
#include <span>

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

/// In squared correlations, what a block costs by itself and for each entry of its matrix. A cut that loses
/// nothing is thus made only in a block of over 300 variants, which leaves each enough to judge its fit by.
constexpr double costOfBlock = 0.05;
constexpr double costOfEntry = 1e-6;

/// The cheapest cuts, by dynamic programming.
void cutChromosome(std::span<const double> linkage, int largest, std::vector<int>& sizes) {
  const int count = static_cast<int>(linkage.size());
  if (count <= largest) {
    sizes.push_back(count);
    return;
  }
  std::vector<double> cheapest(count + 1, infinity);
  std::vector<int> lastSize(count + 1);
  cheapest[0] = 0;
  for (int end = 1; end <= count; ++end) {
    checkpointAt(end);
    for (int size = 1; size <= std::min(end, largest); ++size) {
      const double cost = cheapest[end - size] + costOfEntry * size * size;
      if (cost >= cheapest[end]) continue;
      cheapest[end] = cost;
      lastSize[end] = size;
    }
    cheapest[end] += costOfBlock + (end < count ? linkage[end] : 0);
  }
  const auto first = std::ssize(sizes);
  for (int end = count; end > 0; end -= lastSize[end]) sizes.push_back(lastSize[end]);
  std::reverse(sizes.begin() + first, sizes.end());
}

}  // namespace

PanelScan scanPanel(const ScanPanelOptions& options, const OnProgress& onProgress) {
  const Watch watch(onProgress);
  const Genotypes& genotypes = options.genotypes;
  const int variants = genome::variantsIn(genotypes);
  requireWithin("window", options.window, 0, genome::largestBlock);
  requireWithin("overlap", options.overlap, 0, variants);
  PanelScan scan{.linkage = std::vector<double>(variants + 1)};
  for (const genome::AlleleCounts& counts : genome::countAlleles(genotypes, genotypes.people))
    scan.frequencies.push_back(counts.varies() ? (1 + counts.mean()) / 2 : notANumber);

  const int people = std::min(genotypes.people, mostPeopleForLinkage);
  const Eigen::MatrixXf columns =
      genome::unitColumns(genotypes, genome::countAlleles(genotypes, people), 0, people);
  const auto column = [&](int j) { return std::span(&columns(0, j), people); };
  // Within four standard errors of 0, a correlation is likelier to be the panel's own noise.
  const double least = 16.0 / people;
  for (int j = options.overlap; j < variants; ++j) {
    checkpoint();
    for (int k = std::max(0, j - options.window); k < j; ++k) {
      const double squared = square(dot(column(j), column(k)));
      if (squared < least) continue;
      scan.linkage[k + 1] += squared;
      scan.linkage[j + 1] -= squared;
    }
  }
  std::partial_sum(scan.linkage.begin(), scan.linkage.end(), scan.linkage.begin());
  scan.linkage.pop_back();
  return scan;
}

FoundBlocks findBlocks(const FindBlocksOptions& options, const OnProgress& onProgress) {
  const Watch watch(onProgress);
  requireData("linkage", options.linkage);
  const int largest = options.largestBlock.value_or(options.linkage.size() <= 5000 ? 2500 : 1000);
  requireWithin("largestBlock", largest, 10, genome::largestBlock);
  const double total = std::accumulate(options.chromosomes.begin(), options.chromosomes.end(), 0.0);
  if (total != static_cast<double>(options.linkage.size()) || std::ranges::min(options.chromosomes) < 1)
    refuse("chromosomes", phrase("positive counts that add up to the length of `linkage`"), show(total, 12));
  FoundBlocks found;
  std::span rest(options.linkage);
  for (const int count : options.chromosomes) {
    cutChromosome(rest.first(count), largest, found.sizes);
    rest = rest.subspan(count);
  }
  return found;
}

}  // namespace farrier
