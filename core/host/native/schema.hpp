#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "farrier/message.hpp"

// core/schema.json, as the checks of options and the shaping of results ask for it.

namespace farrier::host {

/// `std::vector<double>` is "vector" of "double". Aliases and `std::optional` are seen through.
struct Type {
  std::string name;
  std::vector<Type> of = {};

  bool isWhole() const { return name == "int" || name == "uint32_t" || name == "uint8_t"; }
  bool isNumber() const { return isWhole() || name == "double" || name == "float"; }
};

struct Field {
  /// As C++ spells it.
  std::string name;
  std::string snakeName;
  Type type;
  bool isRequired = false;
  bool isFlat = false;
  std::vector<std::string> without = {};
  /// The path of the result's member that stands in for it when it is absent.
  std::string orElse = {};
};

struct Signature {
  std::string name;
  Type options;
  Type result;
};

struct Schema {
  /// By their names in snake case.
  std::map<std::string, Signature, std::less<>> functions;
  std::map<std::string, std::vector<Field>> structs;
  std::map<std::string, std::vector<std::string>> enums;
};

const Schema& schema();

std::string snakeCase(std::string_view name);

/// With each option that it names in snake case.
Message respelt(const Message& message);

}  // namespace farrier::host
