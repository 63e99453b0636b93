#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "farrier/error.hpp"
#include "farrier/progress.hpp"

// One entry to the core for every language that links it natively. A language turns its own values into a
// `Value`, and one back into its own. Names are in snake case, and all text is UTF-8.
//
//   in core/schema.json   may be given as                                    comes back as
//   number, bool, text    itself, or an array or `Texts` of one item         itself; `int` as a double
//   enum                  its name                                           its name
//   list of numbers       any array, a list of numbers, or one number        `Doubles`, `Integers` or `Bytes`
//   list of text          `Texts`, a list, or one text; numbers are written  `Texts`
//   any other list        a list, an array, `Texts`, or one item             a list
//   struct                a record; an absent member keeps its default       a record with its `type`
//   map                   a record
//   Matrix                an array with a `shape`, a list of rows, an array  `Doubles` with a `shape`, or
//                         for one column, or the struct if it is sparse      the struct if it is sparse
//                         or a Table of numbers, which gives `names` too
//   Prior                 its name, or the struct                            the struct
//   Model                 a `SavedModel`, or its text                        a `SavedModel`
//   Message                                                                  text, with options in snake case
//   Table                 the struct; a negative code is a missing label
//   ResultTable                                                              a list of `ResultColumn` records
//
// A result may be given back just as it came, as `add_accuracy` needs. A `ResultColumn` with an `original` is
// the column at that place in the table that was analysed, and any numbers in its `values` fill its gaps.

namespace farrier::host {

struct Shape {
  std::size_t rows = 0;
  std::size_t columns = 0;
  /// As NumPy lays a matrix out by default. Results never are.
  bool isRowMajor = false;
};

template <class T>
struct Array {
  std::span<const T> items;
  /// Only for a matrix.
  std::optional<Shape> shape = {};
  /// Keeps `items` alive. Without it they are borrowed, and must outlive the call.
  std::shared_ptr<const void> owner = {};
};

using Doubles = Array<double>;
using Floats = Array<float>;
/// The lowest `int` is a missing value, as in R.
using Integers = Array<int>;
using Bytes = Array<std::uint8_t>;
using Texts = std::vector<std::string>;

struct SavedModel {
  std::string json;
};

struct Value;
struct Member;
using List = std::vector<Value>;

struct Record {
  /// In a result, in the order of their declaration, without those that are absent.
  std::vector<Member> members;
  /// In a result: the name of its struct, such as "RegressionFit".
  std::string type = {};
};

struct Value {
  /// The first stands for no value. An initializer here would make Clang need `Member` before it is complete.
  std::variant<std::monostate, bool, double, std::string, SavedModel, Doubles, Floats, Integers, Bytes, Texts,
               List, Record>
      held;
};

struct Member {
  std::string name;
  Value value;
};

/// Runs a function of core/host/functions, such as "fit_regression", on a record of options. Two more are
/// "read_model", which checks its option `model` and returns it, and "version".
///
/// Options of any shape are safe. It throws an `Error` or a `Question`, with options named in snake case;
/// `Cancelled`; or whatever `onProgress` throws. `onProgress` is called on the caller's thread.
Value call(std::string_view function, const Value& options, const OnProgress& onProgress = {});

}  // namespace farrier::host
