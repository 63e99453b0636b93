#pragma once

#include <stdexcept>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "farrier/message.hpp"

namespace farrier {

/// Input that cannot be fitted. The message names the option, the rule and the value received.
class Error : public std::runtime_error {
 public:
  Error(std::string code, Message message)
      : std::runtime_error(message.text()), code_(std::move(code)), message_(std::move(message)) {}

  /// Stable across releases: "invalid-option", "invalid-data", "invalid-model", "improper-posterior",
  /// "too-large" or, for a `Question`, "ambiguous-data".
  const std::string& code() const { return code_; }
  /// The text of `what`, with its parts.
  const Message& message() const { return message_; }

 private:
  std::string code_;
  Message message_;
};

/// One answer to a `Question`: an option to set, and then call again.
struct Choice {
  /// For a button.
  std::string label;
  /// Of the function that asked, or of the host's reader of files.
  std::string option;
  /// A list is added to what the option has already.
  std::variant<std::string, double, std::vector<std::string>> value;
};

/// A table that could mean more than one thing. The message is `doubt`, and then each way to choose.
class Question : public Error {
 public:
  Question(Message doubt, std::vector<Choice> choices);

  const Message& doubt() const { return doubt_; }
  const std::vector<Choice>& choices() const { return choices_; }

 private:
  Message doubt_;
  std::vector<Choice> choices_;
};

}  // namespace farrier
