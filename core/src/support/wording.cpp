#include "support/wording.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <vector>

namespace farrier {
namespace {

std::string printed(const char* format, int digits, double value) {
  std::array<char, 64> text{};
  std::snprintf(text.data(), text.size(), format, digits, value);
  return text.data();
}

std::string withMinus(std::string number) { return number[0] == '-' ? "−" + number.substr(1) : number; }

}  // namespace

std::string_view firstCharacters(std::string_view text, int count) {
  // In UTF-8, a byte that continues a character starts with the bits 10.
  const auto end =
      std::ranges::find_if(text, [&](char byte) { return (byte & 0xC0) != 0x80 && count-- == 0; });
  return text.substr(0, end - text.begin());
}

std::string inQuotes(std::string_view text) {
  const std::string_view shown = firstCharacters(text, 40);
  std::string quoted = "\"";
  for (const char byte : shown) {
    if (byte == '"' || byte == '\\') quoted += '\\';
    const std::size_t control = std::string_view("\n\r\t").find(byte);
    if (control != std::string_view::npos) {
      quoted += {'\\', "nrt"[control]};
    } else {
      quoted += static_cast<unsigned char>(byte) < ' ' ? ' ' : byte;
    }
  }
  return quoted + (shown.size() < text.size() ? "…\"" : "\"");
}

std::string listed(std::span<const std::string> names, int most) {
  std::vector<std::string> shown;
  for (int k = 0; k < most && k < std::ssize(names); ++k) shown.push_back(inQuotes(names[k]));
  const auto rest = static_cast<double>(names.size() - shown.size());
  return joined(shown, ", ") + (rest > 0 ? " and " + counted(rest, "other") : "");
}

std::string joined(std::span<const std::string> items, std::string_view between, std::string_view last) {
  std::string text;
  for (std::size_t k = 0; k < items.size(); ++k) {
    if (k > 0) text += k + 1 == items.size() && !last.empty() ? last : between;
    text += items[k];
  }
  return text;
}

std::string grouped(double count) {
  std::string digits = printed("%.*f", 0, std::abs(count));
  for (auto at = std::ssize(digits) - 3; at > 0; at -= 3) digits.insert(at, ",");
  return count < 0 ? "−" + digits : digits;
}

std::string counted(double count, std::string_view noun) {
  return grouped(count) + ' ' + std::string(noun) + (count == 1 ? "" : "s");
}

std::string decimal(double value, int digits) {
  if (!std::isfinite(value) || value == 0) return show(value + 0.0);
  const std::string scientific = printed("%.*e", digits - 1, std::abs(value));
  const std::size_t mark = scientific.find('e');
  const int power = std::atoi(scientific.c_str() + mark + 1);
  std::string figures = scientific.substr(0, mark);
  if (digits > 1) figures.erase(1, 1);
  figures.erase(figures.find_last_not_of('0') + 1);
  const int count = static_cast<int>(figures.size());
  if (power < -6 || power >= 21) {
    if (count > 1) figures.insert(1, ".");
    figures += (power < 0 ? "e" : "e+") + std::to_string(power);
  } else if (power < 0) {
    figures.insert(0, "0." + std::string(-power - 1, '0'));
  } else if (count > power + 1) {
    figures.insert(power + 1, ".");
  } else {
    figures.append(power + 1 - count, '0');
  }
  return value < 0 ? '-' + figures : figures;
}

std::string exactly(double value) {
  if (std::abs(value) < 1e15 && value == std::floor(value)) return std::to_string(std::llround(value));
  int digits = 15;
  while (digits < 17 && std::strtod(printed("%.*g", digits, value).c_str(), nullptr) != value) ++digits;
  return decimal(value, digits);
}

std::string rounded(double value) { return withMinus(decimal(value, 3)); }

std::string readable(double value) {
  return std::abs(value) >= 100 && std::abs(value) < 1e9 ? grouped(value) : rounded(value);
}

std::string percent(double share) { return rounded(100 * share) + '%'; }

std::string withInterval(double centre, double lower, double upper) {
  return worded("{} ({} to {})", rounded(centre), rounded(lower), rounded(upper));
}

}  // namespace farrier
