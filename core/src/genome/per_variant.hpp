#pragma once

#include <string_view>
#include <variant>
#include <vector>

#include "support/checks.hpp"

namespace farrier::genome {

inline void requireOnePerVariant(std::string_view option, std::size_t length, std::size_t variants) {
  if (length == variants) return;
  refuse(option, phrase("a list with one entry for each of the {} variants", show(1.0 * variants, 9)),
         "a list of " + show(1.0 * length, 9), "invalid-data");
}

/// A count of people that is given once, or for each variant.
inline std::vector<double> forEachVariant(const char* option,
                                          const std::variant<double, std::vector<double>>& given,
                                          std::size_t variants, double least) {
  if (const double* one = std::get_if<double>(&given)) {
    requireWithin(option, *one, least, 1e9);
    return std::vector<double>(variants, *one);
  }
  const auto& each = std::get<std::vector<double>>(given);
  requireOnePerVariant(option, each.size(), variants);
  for (int j = 0; j < std::ssize(each); ++j) {
    if (!(each[j] >= least && each[j] <= 1e9))
      refuseEntry(option, j, phrase("from {} to 1,000,000,000", least), each[j]);
  }
  return each;
}

}  // namespace farrier::genome
