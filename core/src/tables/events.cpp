#include "tables/events.hpp"

#include "tables/name_clues.hpp"

namespace farrier::tables {
namespace {

constexpr const char* negations = "no|non|not|un|without|never";

bool negates(const Words& label, const Words& other) {
  return label.isJoined(negations, other.letters()) || label.isJoined(other.letters(), "free");
}

/// 1 for what happens to some, -1 for the lack of it, and 0 for a label that says neither.
int presenceIn(const Words& label) {
  const bool isNegated = (label.startsWith(negations) && !label.is(negations)) || label.endsWith("free");
  // "Alive with disease" and "normal tissue" are settled by these words, whatever else they have.
  if (label.has("control|controls|ctrl|ctl|healthy|normal|benign|unaffected|negative|neg|absent|alive|living|"
                "survived|survivor|censored|censor|wildtype|wt|placebo|untreated|remission|stable|ned") ||
      label.is("none|no|false|never"))
    return isNegated ? 1 : -1;
  if (isNegated) return -1;
  return label.has(
             "case|cases|disease|diseased|sick|ill|dead|died|death|deceased|expired|affected|event|cancer|"
             "tumor|tumour|malignant|positive|pos|present|progressed|progression|relapse|relapsed|"
             "recurred|recurrence|uncensored") ||
         label.is("yes|true");
}

std::optional<int> whichNegatesTheOther(const Words& first, const Words& second) {
  if (negates(first, second)) return 0;
  return negates(second, first) ? std::optional(1) : std::nullopt;
}

}  // namespace

bool meansCensored(const std::string& label) {
  const Words words(label);
  return words.is("0|none|no|false|cens|noevent|eventfree") ||
         words.has("censored|censor|alive|living|lost|ongoing");
}

std::optional<int> eventAmongClasses(const std::vector<std::string>& labels) {
  const Words first(labels[0]);
  const Words second(labels[1]);
  if (presenceIn(first) != presenceIn(second)) return presenceIn(second) > presenceIn(first);
  const std::optional<int> lacking = whichNegatesTheOther(first, second);
  return lacking ? std::optional(1 - *lacking) : std::nullopt;
}

std::optional<int> eventAmongStatuses(const std::string& column, const std::vector<std::string>& labels) {
  for (const int place : {0, 1}) {
    const Words one(labels[place]);
    const Words other(labels[1 - place]);
    if (one.is("1|true|yes|y|t") && other.is("0|false|no|n|f")) {
      if (namesSurvivors(column)) return 1 - place;
      return namesCensoring(column) ? std::nullopt : std::optional(place);
    }
    const bool areOpposite =
        presenceIn(other) < 0 && (presenceIn(one) > 0 || (presenceIn(one) == 0 && negates(other, one)));
    if (areOpposite || other.is("censored|censor|cens")) return place;
  }
  return std::nullopt;
}

}  // namespace farrier::tables
