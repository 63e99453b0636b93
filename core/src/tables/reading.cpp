#include "tables/reading.hpp"

#include "support/lists.hpp"
#include "support/wording.hpp"

namespace farrier::tables {
namespace {

std::string nameOfDoubt(Doubt doubt) { return namesOf(doubt)[static_cast<int>(doubt)]; }

}  // namespace

Reading::Reading(Table& table, ReadingOptions options)
    : index(table), options(std::move(options)), table_(table) {
  constexpr auto all = namesOf(Doubt{});
  const std::vector<std::string> known(all.begin(), all.end());
  for (const std::string& name : this->options.asIs) {
    if (contains(known, name)) continue;
    throw Error("invalid-option", phrase("Each of `asIs` must be one of {}; received {}.",
                                         joined(known, ", "), inQuotes(name)));
  }
}

bool Reading::takesAsIs(Doubt doubt) const { return contains(options.asIs, nameOfDoubt(doubt)); }

void Reading::ask(Doubt doubt, Message message, std::vector<Choice> choices, const char* asItIs) const {
  if (takesAsIs(doubt)) return;
  choices.push_back({asItIs, "asIs", std::vector{nameOfDoubt(doubt)}});
  throw Question(std::move(message), std::move(choices));
}

}  // namespace farrier::tables
