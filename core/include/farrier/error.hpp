#pragma once

#include <stdexcept>
#include <string>
#include <utility>

#include "farrier/message.hpp"

namespace farrier {

/// Input that cannot be fitted. The message names the option, the rule and the value received.
class Error : public std::runtime_error {
 public:
  Error(std::string code, Message message)
      : std::runtime_error(message.text()), code_(std::move(code)), message_(std::move(message)) {}

  /// Stable across releases: "invalid-option", "invalid-data", "invalid-model", "improper-posterior" or
  /// "too-large".
  const std::string& code() const { return code_; }
  /// The text of `what`, with its parts.
  const Message& message() const { return message_; }

 private:
  std::string code_;
  Message message_;
};

}  // namespace farrier
