#include "entries.hpp"

#include <map>

#include "functions/core.hpp"
#include "functions/genome.hpp"
#include "functions/means.hpp"
#include "functions/tables.hpp"
#include "value_host.hpp"

namespace farrier::host {
namespace {

using Entry = Value (*)(const Value& options, const OnProgress& onProgress);

template <class Result, class Options, Result (*function)(Options, const OnProgress&)>
Entry entryOf(Function<function> /*exposed*/) {
  return [](const Value& given, const OnProgress& onProgress) {
    std::decay_t<Options> options;
    Convert<ValueHost>::read(given, options);
    Result result = function(std::move(options), onProgress);
    return Convert<ValueHost>::write(result);
  };
}

std::map<std::string, Entry> allEntries() {
  std::map<std::string, Entry> entries;
  const auto add = [&](const char* name, auto function, auto... /*job*/) {
    entries[name] = entryOf(function);
  };
  exposeCore(add);
  exposeGenome(add);
  exposeMeans(add);
  exposeTables(add);
  return entries;
}

}  // namespace

Value runEntry(const std::string& name, const Value& options, const OnProgress& onProgress) {
  static const std::map<std::string, Entry> entries = allEntries();
  return entries.at(name)(options, onProgress);
}

}  // namespace farrier::host
