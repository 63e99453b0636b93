#include <algorithm>

#include "farrier/error.hpp"
#include "support/lists.hpp"
#include "support/wording.hpp"
#include "tables/predictors.hpp"

namespace farrier::tables {
namespace {

std::optional<Pair> findPair(const TableIndex& index, const ColumnPair& pair) {
  const auto* names = std::get_if<std::vector<std::string>>(&pair);
  if (!names) return index.findPair(std::get<std::string>(pair));
  if (names->size() != 2 || !index.find(names->front()) || !index.find(names->back())) return std::nullopt;
  return Pair{index.find(names->front()), index.find(names->back())};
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

AskedTerms::AskedTerms(const TableIndex& index, const TermOptions& options, const Roles& roles)
    : hasEveryPair(std::holds_alternative<EveryPair>(options.interactions)),
      smoothsAll(std::holds_alternative<EveryColumn>(options.smooth)),
      smooth(smoothsAll ? Columns() : index.allNamed(std::get<ColumnNames>(options.smooth))),
      logs(index.allNamed(options.log)),
      effectsOf(index.allNamed(listOf(options.effectOf))) {
  const Columns reserved = roles.all();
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
  for (const Columns* columns : {&unshrunk, &smooth, &logs, &effectsOf})
    append(wanted, namesOfColumns(*columns));
  for (const auto& [predictor, clusters] : roles.slopes) wanted.push_back(predictor->name);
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
