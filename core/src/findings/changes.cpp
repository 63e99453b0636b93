#include "findings/changes.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "findings/result_table.hpp"
#include "support/wording.hpp"
#include "tables/name_clues.hpp"

namespace farrier::findings {
namespace {

/// Two digits, or as many more as it takes to tell the ends of the interval from the estimate.
int digitsFor(double centre, double lower, double upper) {
  const double gap = std::min(centre - lower, upper - centre);
  return gap > 0 ? static_cast<int>(std::clamp(std::ceil(std::log10(std::abs(centre) / gap) + 0.7), 2.0, 9.0))
                 : 2;
}

std::string figure(double value, int digits) {
  return std::abs(value) >= std::pow(10, digits - 1) && std::abs(value) < 1e9
             ? grouped(std::abs(value))
             : decimal(std::abs(value), digits);
}

/// "relapse" if that column is 1 or "yes" for the event, and otherwise "status being dead".
std::string eventOf(const EventCoding& coding) {
  const Words column(coding.column);
  if (!Words(coding.event).is("1|yes|y|true") || column.is("y|outcome|class|label|target|cens|censor"))
    return worded("{} being {}", plainly(coding.column), plainly(coding.event));
  if (column.is("event|status")) return "the event";
  if (column.is("died|dead|deceased")) return "death";
  return (coding.column.ends_with("ed") ? "having " : "") + plainly(coding.column);
}

}  // namespace

std::string plainly(std::string_view text) {
  const std::string quoted = inQuotes(text);
  return text.empty() ? quoted : quoted.substr(1, quoted.size() - 2);
}

std::string withReadableLabels(std::string text, const ModelEncoding& encoding) {
  for (const auto& [name, levels] : encoding.predictors) {
    const std::string start = '"' + name + '=';
    for (auto at = levels ? text.find(start) : std::string::npos; at != std::string::npos;
         at = text.find(start, at))
      text.replace(at + start.size() - 1, 1, ": ");
  }
  return text;
}

ChangeWording::ChangeWording(const RegressionAnalysis& analysis)
    : analysis_(analysis), facts_(factsOf(analysis.fit.settings.family)) {
  // Against the average class.
  if (facts_.isPerClass) facts_.ratio = RatioKind::odds;
}

std::string ChangeWording::effectName() const {
  return facts_.ratio ? nameOfChoice(*facts_.ratio) + " ratio" : "effect";
}

std::string ChangeWording::outcome() const {
  const RoleOptions& roles = analysis_.roles;
  const std::string name = plainly(analysis_.model.encoding->outcome->name);
  if (analysis_.coding)
    return worded("the {} of {}", nameOfChoice(*facts_.ratio), eventOf(*analysis_.coding));
  if (roles.trials) return worded("the odds of {} out of {}", name, plainly(*roles.trials));
  if (roles.exposure) return worded("{} per unit of {}", name, plainly(*roles.exposure));
  return facts_.isOrdered ? "the odds of a higher grade of " + name : name;
}

ChangeWording::Amount ChangeWording::amountOf(const Summary& change, const char* up, const char* down) const {
  const std::string level = percent(analysis_.fit.settings.level);
  // Past these ratios, a percentage is harder to read than a multiple.
  const bool isMultiple =
      facts_.ratio && (change.median > std::numbers::ln2 || change.median < std::log(0.1));
  const auto shown = [&](double value) {
    if (!facts_.ratio) return value;
    return isMultiple ? std::exp(std::min(value, 700.0)) : 100 * std::expm1(std::min(value, 700.0));
  };
  const double centre = shown(facts_.ratio ? change.median : change.mean);
  double near = shown(change.lower);
  double far = shown(change.upper);
  const int digits = digitsFor(centre, near, far);
  if (isMultiple) {
    return {figure(centre, digits) + " times",
            worded("({} interval {} to {} times)", level, figure(near, digits), figure(far, digits)), true};
  }
  if (centre < 0) std::swap(near, far);
  const auto sized = [&](double value) { return figure(value, digits) + (facts_.ratio ? "%" : ""); };
  const auto directed = [&](double value) { return sized(value) + ' ' + (value < 0 ? down : up); };
  return {directed(centre), near * far > 0
                                ? worded("({} interval {} to {})", level, sized(near), sized(far))
                                : worded("({} interval {} to {})", level, directed(near), directed(far))};
}

std::string ChangeWording::of(const Summary& change, const std::string& against,
                              const std::string& className) const {
  const bool isCount = facts_.outcome == OutcomeForm::count;
  const Amount amount = amountOf(change, isCount ? "more" : "higher", isCount ? "fewer" : "lower");
  std::string words;
  if (!facts_.ratio) {
    words = worded("a mean {} that is {}", outcome(), amount.size);
  } else if (isCount) {
    words = worded("{} {}{}", amount.size, amount.isMultiple ? "as many " : "", outcome());
  } else {
    const std::string what = facts_.isPerClass ? worded("the odds of {} being {}, against the average class,",
                                                        outcome(), plainly(className))
                                               : outcome();
    words = amount.size + (amount.isMultiple ? ' ' + what : what.substr(what.find(' ')));
  }
  if (!against.empty())
    words += (!amount.isMultiple ? " than " : isCount ? " as " : " compared with ") + against;
  if (words.ends_with(',')) words.pop_back();
  return words + ' ' + amount.interval;
}

std::string ChangeWording::ofEffect(const Summary& change) const {
  const Amount amount = amountOf(change, "higher", "lower");
  return worded("is {}{} {}", amount.size, amount.isMultiple ? " as high" : "", amount.interval);
}

}  // namespace farrier::findings
