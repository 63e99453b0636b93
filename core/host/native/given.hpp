#pragma once

#include <optional>
#include <string>
#include <vector>

#include "schema.hpp"
#include "values.hpp"

// Reads the simple forms of an option: single values, lists of numbers or of text, and matrices.

namespace farrier::host {

/// A value, with the name that a message gives it, such as "prior.df" or "groups[2]".
struct Given {
  const Value& value;
  std::string path;

  [[noreturn]] void refuse(const std::string& rule, const char* code = "invalid-option") const;

  /// Each takes an array or `Texts` of one item too, since R has no single values.
  std::optional<double> number() const;
  std::optional<std::string> text() const;
  /// Text, or a number or boolean written as text.
  std::optional<std::string> label() const;

  /// Those of a list, an array or `Texts`. Anything else is the one item. Lists are not copied: any other
  /// items are kept in `made`.
  std::vector<Given> items(List& made) const;
};

/// `mayBeNegative` is for an `int`.
void requireWhole(const Given& given, double number, const Type& type, bool mayBeNegative);

/// An array whose items all fit `item`.
Value checkedNumbers(const Given& given, const Type& item);

Value checkedTexts(const Given& given);

/// A record of `rows`, `columns` and `values`, from an array, a list of rows or a `Table` of numbers.
Value denseMatrix(const Given& given);

/// Whether it has the form of a `Table`, which a data frame takes.
inline bool isTable(const Value& value) { return as<List>(memberOf(value, "columns")) != nullptr; }

}  // namespace farrier::host
