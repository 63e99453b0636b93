#include "diagnostics/sorted_draws.hpp"

#include <array>
#include <bit>
#include <cstdint>
#include <numeric>

#include "numerics/scalar.hpp"

namespace farrier {
namespace {

/// Unsigned integers in the same order as the floats.
std::uint32_t keyOf(float value) {
  const auto bits = std::bit_cast<std::uint32_t>(value);
  return bits ^ ((0 - (bits >> 31)) | 0x80000000);
}

}  // namespace

// A radix sort: with thousands of parameters, comparison sorting would cost as much as the sampling.
SortedDraws::SortedDraws(std::span<const float> draws) : values(draws.size()), places(draws.size()) {
  struct Entry {
    std::uint32_t key;
    int place;
  };
  std::vector<Entry> entries(draws.size());
  std::vector<Entry> moved(draws.size());
  std::array<std::array<int, 256>, 4> starts{};
  for (int i = 0; i < std::ssize(draws); ++i) {
    entries[i] = {keyOf(draws[i]), i};
    for (int byte = 0; byte < 4; ++byte) ++starts[byte][entries[i].key >> 8 * byte & 255];
  }
  for (int byte = 0; byte < 4; ++byte) {
    std::exclusive_scan(starts[byte].begin(), starts[byte].end(), starts[byte].begin(), 0);
    for (const Entry& entry : entries) moved[starts[byte][entry.key >> 8 * byte & 255]++] = entry;
    entries.swap(moved);
  }
  for (std::size_t i = 0; i < draws.size(); ++i) {
    places[i] = entries[i].place;
    values[i] = draws[places[i]];
  }
}

Summary SortedDraws::summary(double level) const {
  const auto count = static_cast<double>(values.size());
  const double mean = std::accumulate(values.begin(), values.end(), 0.0) / count;
  double squares = 0;
  for (const float value : values) squares += square(value - mean);
  return {mean, std::sqrt(squares / (count - 1)), quantile(0.5), quantile((1 - level) / 2),
          quantile((1 + level) / 2)};
}

}  // namespace farrier
