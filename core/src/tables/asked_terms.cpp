#include <algorithm>

#include "farrier/error.hpp"
#include "support/lists.hpp"
#include "support/wording.hpp"
#include "tables/predictors.hpp"

namespace farrier::tables {
namespace {

/// A name may itself hold a colon, so each is tried as the divide.
std::optional<Pair> findPair(const TableIndex& index, const ColumnPair& pair) {
  const auto both = [&](const std::string& first, const std::string& second) {
    const Pair found{index.find(first), index.find(second)};
    return found.first && found.second ? std::optional(found) : std::nullopt;
  };
  if (const auto* names = std::get_if<std::vector<std::string>>(&pair))
    return names->size() == 2 ? both(names->front(), names->back()) : std::nullopt;
  const auto& text = std::get<std::string>(pair);
  for (auto colon = text.find(':'); colon != std::string::npos; colon = text.find(':', colon + 1)) {
    if (const auto found = both(text.substr(0, colon), text.substr(colon + 1))) return found;
  }
  return std::nullopt;
}

void addPair(const TableIndex& index, const ColumnPair& given, std::vector<Pair>& pairs) {
  const std::optional<Pair> pair = findPair(index, given);
  if (!pair || pair->first == pair->second) {
    const auto* names = std::get_if<std::vector<std::string>>(&given);
    throw Error("invalid-option",
                phrase("Each of `interactions` must name two different columns, as in a:b; received {}.",
                       inQuotes(names ? joined(*names, ":") : std::get<std::string>(given))));
  }
  if (!contains(pairs, *pair) && !contains(pairs, Pair{pair->second, pair->first})) pairs.push_back(*pair);
}

}  // namespace

AskedTerms::AskedTerms(const TableIndex& index, const TermOptions& options, const Columns& reserved)
    : hasEveryPair(std::holds_alternative<EveryPair>(options.interactions)) {
  if (!hasEveryPair) {
    for (const ColumnPair& pair : std::get<0>(options.interactions)) addPair(index, pair, pairs);
  }
  for (const std::string& name : options.unpenalized) {
    if (index.find(name) || !findPair(index, name)) {
      unshrunk.push_back(index.named(name));
    } else {
      addPair(index, name, unshrunkPairs);
      addPair(index, name, pairs);
    }
  }
  ColumnNames wanted = options.predictors.value_or(ColumnNames());
  append(wanted, namesOfColumns(unshrunk));
  for (const auto& [first, second] : pairs) append(wanted, {first->name, second->name});
  named = index.choose(wanted, options.exclude, reserved);
  predictors = options.predictors ? named : index.choose(std::nullopt, options.exclude, reserved);
  for (const auto& [name, level] : options.reference) {
    const Column column = index.named(name);
    if (!contains(predictors, column)) {
      throw Error("invalid-option",
                  phrase("`reference` is for predictors, and {} is not one. An outcome takes `event` or "
                         "`levels`.",
                         inQuotes(column->name)));
    }
    references[column] = level;
  }
}

}  // namespace farrier::tables
