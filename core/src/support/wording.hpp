#pragma once

#include <span>
#include <string>
#include <string_view>

#include "support/phrase.hpp"

// Numbers, names and lists as they appear in sentences.

namespace farrier {

/// A `phrase` that names no option, as plain text.
template <class... Inserts>
std::string worded(const char* wording, const Inserts&... inserts) {
  return phrase(wording, inserts...).text();
}

/// The first `count` characters.
std::string_view firstCharacters(std::string_view text, int count);

/// In quotes, and cut short if it is long.
std::string inQuotes(std::string_view text);

/// The first few in quotes: `"a", "b" and 3 others`.
std::string listed(std::span<const std::string> names, int most = 6);

/// "a, b and c", where `last` is " and ".
std::string joined(std::span<const std::string> items, std::string_view between, std::string_view last = {});

/// "12,345".
std::string grouped(double count);

/// "1 row", "1,200 rows".
std::string counted(double count, std::string_view noun);

/// To so many significant digits, with no trailing zeros, and an exponent only below 1e-6 or from 1e21.
std::string decimal(double value, int digits);

/// The fewest digits that read back as the same number.
std::string exactly(double value);

/// To three digits, with a true minus sign.
std::string rounded(double value);

/// The same, but never rounded left of the point, and with its thousands grouped.
std::string readable(double value);

std::string percent(double share);

/// "1.2 (0.8 to 1.9)".
std::string withInterval(double centre, double lower, double upper);

}  // namespace farrier
