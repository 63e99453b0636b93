#include "convert.hpp"

namespace farrier::bindings {

namespace {

/// A member whose name is a keyword of C++ ends in an underscore.
std::string keyOf(std::string_view name) {
  return std::string(name.substr(0, name.find_last_not_of('_') + 1));
}

}  // namespace

val property(const val& object, std::string_view name) { return object[keyOf(name)]; }

void setUnlessUndefined(val& object, std::string_view name, const val& value) {
  if (!value.isUndefined()) object.set(keyOf(name), value);
}

void readMember(const val& object, std::string_view name, Message& to) {
  std::vector<MessagePart> parts;
  readMember(object, std::string(name) + "Parts", parts);
  to = parts.empty() ? Message(property(object, name).as<std::string>()) : Message(std::move(parts));
}

void writeMember(val& object, std::string_view name, Message& from) {
  setUnlessUndefined(object, name, write<std::string>(from));
  std::vector<MessagePart> parts = from.parts();
  if (!parts.empty()) writeMember(object, std::string(name) + "Parts", parts);
}

void readMember(const val& object, std::string_view name, Slab& to) {
  const val from = property(object, name);
  if (from.isNumber()) to = from.as<double>();
  if (from.isString()) to = SlabRule::learn;
}

void writeMember(val& object, std::string_view name, Slab& from) {
  setUnlessUndefined(object, name, from.isLearnt() ? val("learn") : write<std::optional<double>>(from));
}

}  // namespace farrier::bindings
