#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

namespace farrier {

enum class PartKind : std::uint8_t { text, value, option };
constexpr auto namesOf(PartKind) { return std::array{"text", "value", "option"}; }

/// A run of a message: its own wording, a value that it quotes, or the name of an option.
struct MessagePart {
  PartKind kind = PartKind::text;
  std::string text;
};

/// A warning, an error or a verdict. A program that has its own names for the options builds its own text
/// from `parts`.
class Message {
 public:
  Message() = default;
  Message(std::string text) : text_(std::move(text)) {}
  Message(const char* text) : text_(text) {}
  explicit Message(std::vector<MessagePart> parts) : parts_(std::move(parts)) {
    for (const MessagePart& part : parts_) text_ += part.text;
  }

  /// With each option as the library spells it.
  const std::string& text() const { return text_; }
  /// As the message was made. Empty if it is all wording.
  const std::vector<MessagePart>& parts() const { return parts_; }

 private:
  std::string text_;
  std::vector<MessagePart> parts_;
};

}  // namespace farrier
