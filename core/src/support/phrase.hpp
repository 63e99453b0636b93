#pragma once

#include <initializer_list>
#include <string>
#include <string_view>

#include "farrier/message.hpp"

namespace farrier {

/// A number as it appears in a message, spelt as JavaScript spells NaN and the infinities.
std::string show(double value, int digits = 6);

/// Refers to an option, such as "prior.df".
Message optionNamed(std::string_view name);

/// What takes the place of a {} in a phrase. A message keeps its parts, and anything else is a value.
struct Insert {
  Insert(Message message);
  Insert(std::string value);
  Insert(const char* value);
  Insert(double value);

  Message message;
};

Message compose(const char* wording, std::initializer_list<Insert> inserts);

/// phrase("Raise `maxIterations` above {}.", limit). Names between backticks are options, which each host
/// spells in its own way. Only the wording is read for marks, so users' text must go in `inserts`.
template <class... Inserts>
Message phrase(const char* wording, const Inserts&... inserts) {
  return compose(wording, {Insert(inserts)...});
}

}  // namespace farrier
