#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>

// How names and labels are matched and ordered. None of it depends on a locale.

namespace farrier::tables {

/// In lower case, with single spaces and no full-width forms: what is matched when nothing matches exactly.
std::string fold(std::string_view text);

/// As in a dictionary, with runs of digits by their value: "a" before "B", and "s2" before "s10".
std::u32string sortKey(std::string_view text);

/// The finite number that is all of the text, in plain digits with any point and exponent.
std::optional<double> numberSpelt(std::string_view text);

/// Whether digits say more than their value does: "007", or more of them than a double can hold.
bool isIdInDigits(std::string_view text);

/// Finds a name exactly, or else in any letter case and spacing if only one fits.
class NameFinder {
 public:
  explicit NameFinder(std::span<const std::string> names);

  std::optional<int> operator()(const std::string& name) const;

 private:
  std::map<std::string, int> exact_;
  /// -1 where several names fold alike.
  std::map<std::string, int> folded_;
};

}  // namespace farrier::tables
