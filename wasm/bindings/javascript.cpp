#include "javascript.hpp"

namespace farrier::bindings {

host::ValueKind JavaScript::kindOf(const val& from) {
  using enum host::ValueKind;
  if (from.isUndefined()) return absent;
  if (from.isTrue() || from.isFalse()) return boolean;
  if (from.isNumber()) return number;
  if (from.isString()) return text;
  return from["length"].isUndefined() ? record : list;
}

std::string JavaScript::toModelText(const val& from) {
  return toText(from.isString() ? from : val::global("JSON").call<val>("stringify", from));
}

void JavaScript::readTexts(const val& from, std::vector<std::string>& to) {
  if (from.isArray()) {
    to.resize(length(from));
    for (std::size_t i = 0; i < to.size(); ++i) to[i] = toText(from[i]);
    return;
  }
  to.reserve(from["count"].as<std::size_t>());
  const val runs = from["runs"];
  for (std::size_t k = 0; k < length(runs); ++k) {
    const std::string run = toText(runs[k]);
    for (std::size_t start = 0; start <= run.size(); start += to.back().size() + 1)
      to.emplace_back(run.c_str() + start);
  }
}

}  // namespace farrier::bindings
