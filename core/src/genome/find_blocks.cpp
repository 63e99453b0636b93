#include <algorithm>
#include <numeric>
#include <span>

#include "farrier/panel.hpp"
#include "genome/plan.hpp"
#include "jobs/watch.hpp"
#include "numerics/scalar.hpp"
#include "support/checks.hpp"

namespace farrier {
namespace {

/// In squared correlations, what a block costs by itself and at least for each entry of its matrix. A cut
/// that loses nothing is thus made only in a block of over 300 variants, which leaves each enough to judge
/// its fit by.
constexpr double costOfBlock = 0.05;
constexpr double leastCostOfEntry = 1e-6;
/// The matrices may hold this many entries for each variant, or this many in all if that is more.
constexpr double entriesPerVariant = 650;
constexpr double entriesForAnyStudy = 1e8;
/// In a study of one or two regions there is nothing to save by cutting them.
constexpr int mostVariantsOfRegions = 5000;
constexpr int largestRegion = 2500;

/// The start, the best place to cut in each short run, and the end.
std::vector<int> placesToCut(std::span<const double> linkage, int largest) {
  const int count = static_cast<int>(linkage.size());
  const int run = std::max(1, largest / 300);
  std::vector<int> places{0};
  for (int first = 1; first < count; first += run) {
    const auto best =
        std::min_element(linkage.begin() + first, linkage.begin() + std::min(first + run, count));
    places.push_back(static_cast<int>(best - linkage.begin()));
  }
  places.push_back(count);
  return places;
}

/// The cheapest cuts, by dynamic programming.
void cutChromosome(std::span<const double> linkage, int largest, double costOfEntry,
                   std::vector<int>& sizes) {
  const std::vector<int> places = placesToCut(linkage, largest);
  const int last = static_cast<int>(places.size()) - 1;
  std::vector<double> cheapest(places.size(), infinity);
  std::vector<int> previous(places.size());
  cheapest[0] = 0;
  for (int end = 1; end <= last; ++end) {
    checkpointAt(end);
    for (int start = end - 1; start >= 0 && places[end] - places[start] <= largest; --start) {
      const double cost = cheapest[start] + costOfEntry * square(places[end] - places[start]);
      if (cost >= cheapest[end]) continue;
      cheapest[end] = cost;
      previous[end] = start;
    }
    cheapest[end] += costOfBlock + (end < last ? linkage[places[end]] : 0);
  }
  const auto first = std::ssize(sizes);
  for (int end = last; end > 0; end = previous[end]) sizes.push_back(places[end] - places[previous[end]]);
  std::reverse(sizes.begin() + first, sizes.end());
}

}  // namespace

FoundBlocks findBlocks(const FindBlocksOptions& options, const OnProgress& onProgress) {
  const Watch watch(onProgress);
  requireData("linkage", options.linkage);
  const int largest = options.largestBlock.value_or(6000);
  requireWithin("largestBlock", largest, 10, genome::largestBlock);
  const double total = std::accumulate(options.chromosomes.begin(), options.chromosomes.end(), 0.0);
  if (total != static_cast<double>(options.linkage.size()) || std::ranges::min(options.chromosomes) < 1)
    refuse("chromosomes", phrase("positive counts that add up to the length of `linkage`"), show(total, 12));
  const int keptWhole = total <= mostVariantsOfRegions ? std::min(largest, largestRegion) : 0;
  for (int tries = 0;; ++tries) {
    FoundBlocks found;
    std::span rest(options.linkage);
    for (const int count : options.chromosomes) {
      if (count <= keptWhole)
        found.sizes.push_back(count);
      else
        cutChromosome(rest.first(count), largest, leastCostOfEntry * std::pow(1.5, tries), found.sizes);
      rest = rest.subspan(count);
    }
    double entries = 0;
    for (const int size : found.sizes) entries += square(size);
    if (entries <= std::max(entriesForAnyStudy, entriesPerVariant * total)) return found;
  }
}

}  // namespace farrier
