#pragma once

#include "farrier/error.hpp"
#include "tables/columns.hpp"

// If it is clear what a table means, an analysis does that and says so. If it is not, it asks before it fits.

namespace farrier::tables {

/// The doubts that `asIs` can name.
enum class Doubt : std::uint8_t {
  missingCode,
  repeatedIds,
  naLabel,
  noOffset,
  lopsidedLimits,
  unsignedStatistic,
  zStatistic,
  startColumn
};
constexpr auto namesOf(Doubt) {
  return std::array{"missing-code",    "repeated-ids",       "na-label",    "no-offset",
                    "lopsided-limits", "unsigned-statistic", "z-statistic", "start-column"};
}

/// A table while it is being read, with the user's answers and what has been assumed so far.
class Reading {
 public:
  /// The table must outlive it.
  Reading(Table& table, ReadingOptions options);

  bool takesAsIs(Doubt doubt) const;
  /// Throws a `Question`, unless the doubt is to be passed over. `asItIs` is the label of that choice.
  void ask(Doubt doubt, Message message, std::vector<Choice> choices, const char* asItIs) const;

  void say(std::string sentence) { said.push_back(std::move(sentence)); }
  TableColumn& edit(Column column) { return table_.columns[index.placeOf(column)]; }

  const TableIndex index;
  ReadingOptions options;
  std::vector<std::string> said;

 private:
  Table& table_;
};

}  // namespace farrier::tables
