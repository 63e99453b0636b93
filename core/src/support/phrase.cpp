#include "support/phrase.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <stdexcept>

namespace farrier {

std::string show(double value, int digits) {
  if (std::isnan(value)) return "NaN";
  if (std::isinf(value)) return value > 0 ? "Infinity" : "-Infinity";
  const bool whole = value == std::floor(value) && std::abs(value) < 1e12;
  std::array<char, 32> text{};
  std::snprintf(text.data(), text.size(), "%.*g", whole ? 12 : digits, value);
  return text.data();
}

Message optionNamed(std::string_view name) {
  return Message(std::vector<MessagePart>{{PartKind::option, std::string(name)}});
}

Insert::Insert(Message message) : message(std::move(message)) {}
Insert::Insert(std::string value) : message(std::vector<MessagePart>{{PartKind::value, std::move(value)}}) {}
Insert::Insert(const char* value) : Insert(std::string(value)) {}
Insert::Insert(double value) : Insert(show(value)) {}

Message compose(const char* wording, std::initializer_list<Insert> inserts) {
  std::vector<MessagePart> parts;
  const Insert* next = inserts.begin();
  bool inBackticks = false;
  for (std::string_view rest = wording; !rest.empty();) {
    const std::size_t mark = std::min({rest.find('`'), rest.find("{}"), rest.size()});
    if (mark > 0)
      parts.push_back({inBackticks ? PartKind::option : PartKind::text, std::string(rest.substr(0, mark))});
    rest.remove_prefix(mark);
    if (rest.starts_with('`')) {
      inBackticks = !inBackticks;
      rest.remove_prefix(1);
    } else if (!rest.empty()) {
      if (next == inserts.end()) throw std::logic_error(std::string("too few values for: ") + wording);
      const Message& insert = next++->message;
      if (insert.parts().empty() && !insert.text().empty()) parts.push_back({PartKind::text, insert.text()});
      parts.insert(parts.end(), insert.parts().begin(), insert.parts().end());
      rest.remove_prefix(2);
    }
  }
  return Message(std::move(parts));
}

}  // namespace farrier
