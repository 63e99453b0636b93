#include <cctype>

#include "farrier/error.hpp"
#include "support/phrase.hpp"

namespace farrier {
namespace {

Message wayToChoose(const Choice& choice) {
  std::string aim = choice.label;
  aim[0] = static_cast<char>(std::tolower(aim[0]));
  const Message option = optionNamed(choice.option);
  if (const auto* list = std::get_if<std::vector<std::string>>(&choice.value)) {
    std::string items;
    for (const std::string& item : *list) items += (items.empty() ? "" : ",") + item;
    return phrase("To {}, add {} to {}.", aim, items, option);
  }
  const auto* text = std::get_if<std::string>(&choice.value);
  return phrase("To {}, set {} to {}.", aim, option, text ? *text : show(std::get<double>(choice.value)));
}

Message withWays(Message message, const std::vector<Choice>& choices) {
  for (const Choice& choice : choices) message = phrase("{} {}", message, wayToChoose(choice));
  return message;
}

}  // namespace

Question::Question(Message doubt, std::vector<Choice> choices)
    : Error("ambiguous-data", withWays(doubt, choices)),
      doubt_(std::move(doubt)),
      choices_(std::move(choices)) {}

}  // namespace farrier
