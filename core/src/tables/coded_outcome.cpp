#include "tables/coded_outcome.hpp"

#include <algorithm>
#include <cstdlib>
#include <map>

#include "families/catalogue.hpp"
#include "families/classes.hpp"
#include "farrier/error.hpp"
#include "tables/name_clues.hpp"
#include "tables/wording.hpp"

namespace farrier::tables {

Classes::Classes(const TableColumn& column, RowSpan rows)
    : column(column), rows_(rows), isNumeric_(holdsNumbers(column)) {
  if (isNumeric_) {
    numbers_ = distinctNumbers(column, rows);
    return;
  }
  const std::vector<std::string> all = levelsOf(column, rows);
  std::map<std::string, std::size_t> places;
  for (const std::string& label : all) {
    // Two labels alone, such as Aa and AA, can only be two classes.
    const auto [entry, isNew] = places.emplace(all.size() > 2 ? fold(label) : label, labels_.size());
    if (isNew) labels_.emplace_back();
    labels_[entry->second] = label;
  }
}

std::vector<std::string> Classes::labels() const {
  std::vector<std::string> labels = labels_;
  for (const double number : numbers_) labels.push_back(exactly(number));
  return labels;
}

std::vector<double> Classes::codes() const {
  if (!isNumeric_) return levelCodes(column, rows_, labels_);
  std::vector<double> codes = numbersAt(column, rows_);
  for (double& code : codes)
    code = static_cast<double>(std::ranges::lower_bound(numbers_, code) - numbers_.begin());
  return codes;
}

std::optional<int> Classes::placeOf(const std::string& label) const {
  if (!isNumeric_) return NameFinder(labels_)(label);
  const std::string text = fold(label);
  char* end = nullptr;
  const auto found = std::ranges::find(numbers_, std::strtod(text.c_str(), &end));
  if (text.empty() || *end != '\0' || found == numbers_.end()) return std::nullopt;
  return static_cast<int>(found - numbers_.begin());
}

namespace {

/// The rows in which the column is `event` get 1, and the rest 0.
std::vector<double> codeEvent(const Classes& classes, const std::string& event, CodedOutcome& outcome) {
  std::vector<std::string> others = classes.labels();
  const std::optional<int> place = classes.placeOf(event);
  if (!place) {
    throw Error("invalid-option",
                phrase("`event` must be one of {}; received {}.", listed(others), inQuotes(event)));
  }
  const std::string label = others[*place];
  others.erase(others.begin() + *place);
  outcome.coding = {classes.column.name, label, std::move(others)};
  std::vector<double> codes = classes.codes();
  for (double& code : codes) code = code == *place ? 1 : 0;
  return codes;
}

void codeStatus(Column status, RowSpan rows, const std::optional<std::string>& event, CodedOutcome& outcome) {
  if (!status) {
    throw Error("invalid-option",
                phrase("The {} family needs `status`: the column that tells events from censored times.",
                       nameOf(outcome.family)));
  }
  const Classes classes(*status, rows);
  const std::vector<std::string> labels = classes.labels();
  if (event || labels.size() == 2 || (labels.size() == 1 && Words(labels[0]).is("1|true|yes"))) {
    outcome.status = codeEvent(classes, event.value_or(labels.back()), outcome);
    return;
  }
  throw Error("invalid-data",
              labels.size() == 1
                  ? phrase("The status {} is {} in every row, so there seem to be no events. If every row is "
                           "one, set `event` to that value.",
                           inQuotes(status->name), inQuotes(labels[0]))
                  : phrase("The status {} holds {}. Set `event` to the one that counts as an event; the "
                           "others then count as censored.",
                           inQuotes(status->name), listed(labels)));
}

/// The place among the classes of each label of `order`, which must list each once.
std::vector<int> placesIn(const Classes& classes, const std::vector<std::string>& order) {
  const std::vector<std::string> labels = classes.labels();
  std::vector<int> places;
  std::vector<std::string> unknown, repeated, lacking;
  for (const std::string& label : order) {
    const int place = classes.placeOf(label).value_or(-1);
    if (place < 0 || std::ranges::count(places, place) > 0) (place < 0 ? unknown : repeated).push_back(label);
    places.push_back(place);
  }
  for (int place = 0; place < classes.count(); ++place) {
    if (std::ranges::count(places, place) == 0) lacking.push_back(labels[place]);
  }
  const auto refuseAny = [&](const char* fault, const std::vector<std::string>& culprits) {
    if (culprits.empty()) return;
    throw Error("invalid-option",
                phrase("`levels` must list each class of {} once, but {} {}. The classes are {}.",
                       inQuotes(classes.column.name), fault, listed(culprits), listed(labels, 12)));
  };
  refuseAny("no row that is used has", unknown);
  refuseAny("it repeats", repeated);
  refuseAny("it lacks", lacking);
  return places;
}

void codeClasses(const Classes& classes, const std::optional<std::vector<std::string>>& order,
                 CodedOutcome& outcome) {
  const std::string name = inQuotes(classes.column.name);
  const std::vector<std::string> labels = classes.labels();
  if (classes.count() < 2 || classes.count() > mostClasses) {
    throw Error("invalid-data", worded("The outcome {} must hold from 2 to {} classes, but it holds {}: {}.",
                                       name, mostClasses, counted(classes.count(), "value"), listed(labels)));
  }
  if (!order && factsOf(outcome.family).isOrdered && !holdsNumbers(classes.column)) {
    throw Error("invalid-option", phrase("The grades of {} have no order of their own. List them in "
                                         "`levels`, the lowest first: they are {}.",
                                         name, listed(labels, 12)));
  }
  const std::vector<int> places = order ? placesIn(classes, *order) : allRows(classes.count());
  outcome.variable.levels.emplace();
  for (const int place : places) outcome.variable.levels->push_back(labels[place]);
  outcome.y = classes.codes();
  for (double& code : outcome.y) code = static_cast<double>(std::ranges::find(places, code) - places.begin());
}

Family impliedFamily(const Roles& roles, const OutcomeOptions& options, const Classes& classes) {
  if (roles.status) return Family::cox;
  if (roles.exposure) return Family::poisson;
  if (options.levels) return Family::ordinal;
  return roles.trials || options.event || classes.count() == 2 ? Family::logistic : Family::gaussian;
}

void refuseForeignOptions(Family family, const Roles& roles, const OutcomeOptions& options) {
  const auto refuseIfForeign = [&](FamilyOption option, bool isGiven) {
    if (!isGiven || std::ranges::count(factsOf(family).takes, option) > 0) return;
    std::vector<std::string> takers;
    for (std::size_t k = 0; k < namesOf(family).size(); ++k) {
      const auto other = static_cast<Family>(k);
      if (std::ranges::count(factsOf(other).takes, option) > 0) takers.push_back(nameOf(other));
    }
    throw Error("invalid-option", phrase("{} applies only if the `family` is {}; received {}.",
                                         optionNamed(namesOf(option)[static_cast<int>(option)]),
                                         joined(takers, ", ", " or "), nameOf(family)));
  };
  refuseIfForeign(FamilyOption::offset, roles.offset);
  refuseIfForeign(FamilyOption::exposure, roles.exposure);
  refuseIfForeign(FamilyOption::trials, roles.trials);
  refuseIfForeign(FamilyOption::status, roles.status);
  refuseIfForeign(FamilyOption::strata, roles.strata);
  refuseIfForeign(FamilyOption::cluster, roles.cluster);
  refuseIfForeign(FamilyOption::event, options.event.has_value());
  refuseIfForeign(FamilyOption::levels, options.levels.has_value());
  if (roles.trials && options.event) {
    throw Error("invalid-option",
                phrase("`event` does not apply with `trials`, where the outcome counts the successes."));
  }
}

[[noreturn]] void refuseUnsuitable(const Classes& classes, const char* rule) {
  const std::string fact = worded("The outcome {} must hold {}, but it holds {}.",
                                  inQuotes(classes.column.name), rule, listed(classes.labels()));
  if (classes.count() <= 2 || classes.count() > (holdsNumbers(classes.column) ? 10 : mostClasses))
    throw Error("invalid-data", fact);
  throw Error("invalid-data", phrase("{} For grades, give their order in `levels`; for classes in no order, "
                                     "use the `family` multinomial.",
                                     fact));
}

}  // namespace

CodedOutcome codeOutcome(const Roles& roles, RowSpan rows, const OutcomeOptions& options) {
  const Classes classes(*roles.y, rows);
  CodedOutcome outcome{.family = options.family.value_or(impliedFamily(roles, options, classes)),
                       .variable = {roles.y->name}};
  refuseForeignOptions(outcome.family, roles, options);
  const OutcomeForm form = factsOf(outcome.family).outcome;
  if (form == OutcomeForm::class_) {
    codeClasses(classes, options.levels, outcome);
  } else if (form == OutcomeForm::event && !roles.trials) {
    if (classes.count() != 2) refuseUnsuitable(classes, "two classes");
    outcome.y = codeEvent(classes, options.event.value_or(classes.labels()[1]), outcome);
    outcome.variable.levels = {outcome.coding->others[0], outcome.coding->event};
  } else {
    const bool isImplied = form == OutcomeForm::measurement && !options.family;
    if (!holdsNumbers(*roles.y)) refuseUnsuitable(classes, isImplied ? "numbers or two classes" : "numbers");
    outcome.y = numbersAt(*roles.y, rows);
    if (form == OutcomeForm::time) codeStatus(roles.status, rows, options.event, outcome);
  }
  return outcome;
}

}  // namespace farrier::tables
