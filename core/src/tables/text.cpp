#include "tables/text.hpp"

#include <algorithm>
#include <boost/locale/utf.hpp>
#include <boost/spirit/home/support/char_encoding/unicode.hpp>
#include <cmath>
#include <cstdlib>
#include <iterator>

namespace farrier::tables {
namespace {

using Utf8 = boost::locale::utf::utf_traits<char>;

std::u32string decoded(std::string_view text) {
  std::u32string characters;
  for (auto at = text.begin(); at != text.end();) {
    const auto character = Utf8::decode(at, text.end());
    characters.push_back(boost::locale::utf::is_valid_codepoint(character) ? character : U'\uFFFD');
  }
  return characters;
}

char32_t lowerCase(char32_t character) {
  if (character >= U'！' && character <= U'～') character -= U'！' - U'!';
  if (character == U'µ') return U'μ';
  return boost::spirit::char_encoding::unicode::tolower(character);
}

bool isSpace(char32_t character) {
  return std::u32string_view(U" \t\n\v\f\r\u00A0\u2002\u2003\u2007\u2009\u202F\u3000\uFEFF")
             .find(character) != std::u32string_view::npos;
}

bool isDigit(char32_t character) { return character >= U'0' && character <= U'9'; }

/// The plain letter under each of U+00E0 to U+017F.
constexpr std::string_view plainLetters =
    "aaaaaaaceeeeiiiidnooooo/ouuuuyzyaaaaaaccccccccddddeeeeeeeeeegggggggghhhhiiiiiiiiiiiijjkkkllllllllll"
    "nnnnnnnnnoooooooorrrrrrssssssssttttttuuuuuuuuuuuuwwyyyzzzzzzs";
static_assert(plainLetters.size() == 0x180 - 0xE0);

/// These come before the digits, in the order of Unicode's collation.
constexpr std::u32string_view marks = U" _-–—,;:!?.'’\"()[]{}@*/\\&#%`^°+±<=>|~−≤≥$£€";
constexpr char32_t rankOfNumbers = 100;

char32_t rankOf(char32_t lower) {
  if (lower >= 0xE0 && lower < 0x180) lower = plainLetters[lower - 0xE0];
  const std::size_t place = marks.find(lower);
  return place == std::u32string_view::npos ? rankOfNumbers + 1 + lower : static_cast<char32_t>(place + 1);
}

}  // namespace

std::string fold(std::string_view text) {
  std::string folded;
  bool needsSpace = false;
  for (const char32_t character : decoded(text)) {
    if (isSpace(character)) {
      needsSpace = !folded.empty();
      continue;
    }
    if (needsSpace) folded += ' ';
    needsSpace = false;
    Utf8::encode(lowerCase(character), std::back_inserter(folded));
  }
  return folded;
}

/// Letters decide first, then their accents, and then their case, with small letters ahead.
std::u32string sortKey(std::string_view text) {
  const std::u32string characters = decoded(text);
  std::u32string letters;
  std::u32string accents;
  std::u32string cases;
  for (auto at = characters.begin(); at != characters.end();) {
    if (isDigit(*at)) {
      const auto end = std::find_if_not(at, characters.end(), isDigit);
      while (at + 1 != end && *at == U'0') ++at;
      letters += {rankOfNumbers, static_cast<char32_t>(end - at)};
      letters.append(at, end);
      at = end;
      continue;
    }
    const char32_t lower = lowerCase(*at);
    letters += rankOf(lower);
    accents += lower;
    cases += lower == *at++ ? 1 : 2;
  }
  return letters + U'\0' + accents + U'\0' + cases + U'\0' + characters;
}

std::optional<double> numberSpelt(std::string_view text) {
  const std::string plain = fold(text);
  if (plain.empty() || plain.find_first_not_of("0123456789+-.e") != std::string::npos) return std::nullopt;
  char* end = nullptr;
  const double value = std::strtod(plain.c_str(), &end);
  return *end == '\0' && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

bool isIdInDigits(std::string_view text) {
  const auto isDigit = [](char byte) { return byte >= '0' && byte <= '9'; };
  return (text.size() > 1 && text[0] == '0' && isDigit(text[1])) ||
         (text.size() > 15 && std::ranges::all_of(text, isDigit));
}

NameFinder::NameFinder(std::span<const std::string> names) {
  for (int place = 0; place < std::ssize(names); ++place) {
    exact_[names[place]] = place;
    const auto [entry, isNew] = folded_.emplace(fold(names[place]), place);
    if (!isNew) entry->second = -1;
  }
}

std::optional<int> NameFinder::operator()(const std::string& name) const {
  if (const auto found = exact_.find(name); found != exact_.end()) return found->second;
  const auto found = folded_.find(fold(name));
  return found != folded_.end() && found->second >= 0 ? std::optional(found->second) : std::nullopt;
}

}  // namespace farrier::tables
