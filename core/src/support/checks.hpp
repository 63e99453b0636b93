#pragma once

#include <span>
#include <string>
#include <string_view>

#include "farrier/error.hpp"
#include "farrier/types.hpp"
#include "support/phrase.hpp"

namespace farrier {

/// Throws "`option` must be `rule`; received `received`."
[[noreturn]] void refuse(std::string_view option, const Message& rule, std::string_view received,
                         const char* code = "invalid-option");
/// The same, of something that is not simply an option: one of its entries, or its length.
[[noreturn]] void refuseThat(const Message& subject, const Message& rule, std::string_view received,
                             const char* code = "invalid-data");

/// A refusal of one row of an input, which an analysis of a table can restate with the row's own name.
class EntryError : public Error {
 public:
  /// The message is `before`, then "input[row]", then `after`.
  EntryError(std::string input, int row, Message before, Message after);

  /// The same refusal, with `subject` in place of "input[row]".
  Error about(const std::string& subject) const;

  const std::string input;
  const int row;

 private:
  Message before_, after_;
};

/// Throws "input[row] must be `rule`; received `received`."
[[noreturn]] void refuseEntry(std::string_view input, int row, const Message& rule, double received);

void require(bool holds, std::string_view option, const Message& rule, double value);
void requirePositive(std::string_view option, double value);
/// Both ends are allowed.
void requireWithin(std::string_view option, double value, double lowest, double highest);
/// Neither 0 nor 1 is allowed.
void requireProbability(std::string_view option, double value);

void requireDense(std::string_view option, const Matrix& matrix);

/// Data must be finite and not empty. The message gives the place of the first value that is not.
void requireData(std::string_view option, std::span<const double> values);
void requireData(std::string_view option, const Matrix& matrix);

}  // namespace farrier
