#include "diagnostics/draw_store.hpp"

#include <algorithm>
#include <utility>

namespace farrier {

DrawStore::DrawStore(std::vector<double> offsets, int capacity)
    : offsets_(std::move(offsets)), capacity_(capacity) {}

void DrawStore::add(std::span<const double> draw) {
  std::vector<float>& row = rows_.emplace_back(draw.size());
  for (std::size_t k = 0; k < draw.size(); ++k) row[k] = static_cast<float>(draw[k] - offsets_[k]);
  if (std::ssize(rows_) < capacity_) return;
  for (int i = 0; i < capacity_ / 2; ++i) rows_[i] = std::move(rows_[2 * i + 1]);
  rows_.resize(capacity_ / 2);
  thinning_ *= 2;
}

ChainDraws DrawStore::take(std::span<const int> parameters, int skipped) const {
  const int count = (static_cast<int>(rows_.size()) - skipped / thinning_) / 2 * 2;
  const int first = static_cast<int>(rows_.size()) - count;
  ChainDraws draws{.count = count, .firstIteration = (first + 1) * thinning_, .thinning = thinning_};
  draws.values.reserve(parameters.size() * count);
  for (const int parameter : parameters) {
    draws.offsets.push_back(offsets_[parameter]);
    for (int i = 0; i < count; ++i) draws.values.push_back(rows_[first + i][parameter]);
  }
  return draws;
}

void DrawStore::addMoments(ChainDraws& draws) const {
  const auto latest = std::span(rows_).last(std::min<std::size_t>(rows_.size(), 200));
  const double share = 1 / static_cast<double>(latest.size());
  draws.means = draws.variances = std::vector<double>(offsets_.size());
  for (const std::vector<float>& row : latest) {
    for (std::size_t k = 0; k < row.size(); ++k) {
      draws.means[k] += share * row[k];
      draws.variances[k] += share * row[k] * row[k];
    }
  }
  for (std::size_t k = 0; k < offsets_.size(); ++k) {
    draws.variances[k] -= draws.means[k] * draws.means[k];
    draws.means[k] += offsets_[k];
  }
}

}  // namespace farrier
