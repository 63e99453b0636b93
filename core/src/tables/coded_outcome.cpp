#include "tables/coded_outcome.hpp"

#include <algorithm>
#include <map>

#include "families/catalogue.hpp"
#include "families/classes.hpp"
#include "farrier/error.hpp"
#include "support/lists.hpp"
#include "support/wording.hpp"
#include "tables/events.hpp"
#include "tables/name_clues.hpp"
#include "tables/proposal.hpp"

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
  const auto found = std::ranges::find(numbers_, numberSpelt(label).value_or(notANumber));
  if (found == numbers_.end()) return std::nullopt;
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

Question questionOfStatus(const Classes& classes, const std::string& preface = "",
                          std::vector<Choice> others = {}) {
  constexpr int mostChoices = 6;
  const std::vector<std::string> labels = classes.labels();
  std::vector<Choice> choices;
  for (const std::string& label : labels) {
    if (choices.size() < mostChoices && !Words(label).is("censored"))
      choices.push_back({worded("Count {} as the event", inQuotes(label)), "event", label});
  }
  append(choices, std::move(others));
  const char* doubt = labels.size() == 1 ? " in every row, so there seem to be no events"
                                         : ", and it is not clear which is the event";
  return {
      worded("{}The status {} holds {}{}.", preface, inQuotes(classes.column.name), listed(labels), doubt),
      std::move(choices)};
}

/// Which of the statuses other than the event mean that nothing happened.
std::vector<std::string> censoredAmong(const Classes& classes, const EventCoding& coding,
                                       const std::optional<LabelOrLabels>& given) {
  std::vector<std::string> censored;
  for (const std::string& label : listOf(given)) {
    const std::optional<int> place = classes.placeOf(label);
    if (!place || !contains(coding.others, classes.labels()[*place]))
      throw Error("invalid-option", phrase("`censored` must be among {}; received {}.", listed(coding.others),
                                           inQuotes(label)));
    censored.push_back(classes.labels()[*place]);
  }
  if (given) return censored;
  std::ranges::copy_if(coding.others, std::back_inserter(censored), meansCensored);
  if (coding.others.size() <= 1) return coding.others;
  if (!censored.empty()) return censored;
  std::vector<Choice> choices;
  for (const std::string& label : coding.others) {
    if (choices.size() < 5)
      choices.push_back({worded("Count only {} as censored", inQuotes(label)), "censored", label});
  }
  choices.push_back({"Count them all as censored", "censored", coding.others});
  throw Question(
      worded("Besides the event, the status {} holds {}, and it is not clear which means that nothing "
             "happened. Any other is a competing event.",
             inQuotes(coding.column), listed(coding.others)),
      std::move(choices));
}

void codeCompeting(const Classes& classes, const std::optional<LabelOrLabels>& given, CodedOutcome& outcome) {
  constexpr std::size_t mostCompeting = 8;
  EventCoding& coding = *outcome.coding;
  const std::vector<std::string> censored = censoredAmong(classes, coding, given);
  for (const std::string& label : std::exchange(coding.others, censored)) {
    if (!contains(censored, label)) coding.competing.push_back(label);
  }
  if (coding.competing.empty()) return;
  if (coding.competing.size() > mostCompeting) {
    throw Error(
        "invalid-data",
        phrase("The status {} has more than {} competing events: {}. Merge some, or list them in `censored`.",
               inQuotes(coding.column), mostCompeting, listed(coding.competing)));
  }
  std::vector<double> causes(classes.count());
  for (int k = 0; k < std::ssize(coding.competing); ++k)
    causes[*classes.placeOf(coding.competing[k])] = k + 1;
  for (double& code : outcome.competing.emplace(classes.codes()))
    code = causes[static_cast<std::size_t>(code)];
}

void codeStatus(Column status, RowSpan rows, const OutcomeOptions& options, CodedOutcome& outcome) {
  std::optional<std::string> event = options.event;
  if (!status) {
    throw Error("invalid-option",
                phrase("The {} family needs `status`: the column that tells events from censored times.",
                       nameOf(outcome.family)));
  }
  const Classes classes(*status, rows);
  std::vector<std::string> labels = classes.labels();
  if (!event && options.censored) {
    std::vector<std::string> rest = labels;
    for (const std::string& label : listOf(options.censored)) {
      if (const std::optional<int> place = classes.placeOf(label)) std::erase(rest, labels[*place]);
    }
    if (rest.size() == 1) event = rest[0];
  }
  // A status that is always 1 is read as if it had a 0 too.
  if (labels.size() == 1) labels.emplace_back(Words(labels[0]).is("0|false|no") ? "1" : "0");
  if (const auto place =
          event || labels.size() != 2 ? std::nullopt : eventAmongStatuses(status->name, labels)) {
    if (*place < classes.count()) event = labels[*place];
  }
  if (!event) throw questionOfStatus(classes);
  outcome.status = codeEvent(classes, *event, outcome);
  codeCompeting(classes, options.censored, outcome);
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

/// The prior on the noise and its degrees of freedom are for measurements.
bool suits(Family family, const Roles& roles, const RegressionOptions& fit) {
  const std::vector<FamilyOption> takes = factsOf(family).takes;
  return !fit.sigmaPrior && !fit.noiseDf &&
         (roles.clusters.empty() || contains(takes, FamilyOption::cluster)) &&
         (!roles.offset || contains(takes, FamilyOption::offset));
}

/// Sets the family, and the order of the grades if it follows from their labels.
void settleFamily(Reading& reading, const Roles& roles, const Classes& classes, RowSpan rows,
                  const RegressionOptions& fit, OutcomeOptions& options) {
  if (!options.family && (roles.status || roles.start)) options.family = Family::cox;
  if (!options.family && roles.exposure) options.family = Family::negativeBinomial;
  if (!options.family && options.levels) options.family = Family::ordinal;
  if (!options.family && (roles.trials || options.event || classes.count() == 2))
    options.family = Family::logistic;
  const bool wantsOrder = options.family == Family::ordinal && !options.levels;
  if (options.family && !wantsOrder) return;
  const OutcomeProposal proposal = proposeOutcome(*roles.y, nullptr, rows);
  options.levels = proposal.levels;
  if (wantsOrder) return;
  const bool isUsable =
      classes.count() > 2 && (holdsNumbers(*roles.y) || 2 * classes.count() <= std::ssize(rows));
  options.family = isUsable && suits(proposal.family, roles, fit) ? proposal.family : Family::gaussian;
  if (options.family == Family::gaussian) {
    options.levels.reset();
    return;
  }
  reading.say(worded("{} {}, so it was fitted with the {} family.", inQuotes(roles.y->name), proposal.reason,
                     nameOf(*options.family)));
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
  refuseIfForeign(FamilyOption::cluster, !roles.clusters.empty());
  refuseIfForeign(FamilyOption::start, roles.start);
  refuseIfForeign(FamilyOption::censored, options.censored.has_value());
  refuseIfForeign(FamilyOption::event, options.event.has_value());
  refuseIfForeign(FamilyOption::levels, options.levels.has_value());
  if (roles.trials && options.event) {
    throw Error("invalid-option",
                phrase("`event` does not apply with `trials`, where the outcome counts the successes."));
  }
}

bool isNamedAsPredictor(const TableIndex& index, const AnalyseRegressionOptions& options, Column column) {
  return options.terms.predictors && contains(index.allNamed(*options.terms.predictors), column);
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

void findStatus(Reading& reading, AnalyseRegressionOptions& options) {
  const TableIndex& index = reading.index;
  const Column y = index.named(options.y);
  const std::optional<Family> family = options.outcome.family;
  const RoleOptions& roles = options.roles;
  if (roles.status || roles.exposure || roles.trials || options.outcome.levels || !holdsNumbers(*y) ||
      !(family ? family == Family::cox : roles.start || namesATime(y->name)))
    return;
  Needs(index).cells(y).cells(namedAsStatus(index, y)).require();
  const std::vector<int> rows = allRows(index.table.rows);
  const Column status = guessStatus(index, y, rows);
  if (!status || Classes(*status, rows).count() < 2 || isNamedAsPredictor(index, options, status)) return;
  const std::vector<double> times = distinctNumbers(*y, rows);
  if (times.size() <= 2 || times[0] < 0) return;
  const std::vector<std::string> labels = Classes(*status, rows).labels();
  if (!family && !options.outcome.event && !options.outcome.censored &&
      (labels.size() > 2 || !eventAmongStatuses(status->name, labels))) {
    throw questionOfStatus(Classes(*status, rows), inQuotes(y->name) + " looks like a time to an event. ",
                           {{worded("Fit {} as a measurement", inQuotes(y->name)), "family", "gaussian"}});
  }
  options.roles.status = status->name;
  reading.say(worded("{} was fitted as a time to an event, with {} as its status.", inQuotes(y->name),
                     inQuotes(status->name)));
}

void findStart(Reading& reading, AnalyseRegressionOptions& options) {
  const TableIndex& index = reading.index;
  const Column y = index.named(options.y);
  if (!options.roles.status || options.roles.start || !holdsNumbers(*y)) return;
  Columns named = index.all;
  std::erase_if(named, [&](Column column) {
    return column == y || !holdsNumbers(*column) || !namesAStart(column->name);
  });
  Needs(index).cells(y).cells(named).require();
  for (const Column column : named) {
    const auto earlier = std::ranges::count_if(allRows(index.table.rows), [&](int row) {
      return numberAt(*column, row) >= 0 && numberAt(*column, row) <= numberAt(*y, row);
    });
    if (static_cast<double>(earlier) < 0.9 * index.table.rows) continue;
    const bool isExcluded =
        contains(index.allNamed(options.terms.exclude), column) || isNamedAsPredictor(index, options, column);
    if (namesAStop(y->name) && !isExcluded && !reading.takesAsIs(Doubt::startColumn)) {
      options.roles.start = column->name;
      return reading.say(
          worded("Each row was taken to be at risk only after its {}.", inQuotes(column->name)));
    }
    if (!isExcluded) {
      reading.ask(
          Doubt::startColumn,
          worded("{} may be the time at which each row came under observation.", inQuotes(column->name)),
          {{"Count each row as at risk only after it", "start", column->name}},
          "Count every row as at risk from time 0");
    }
    reading.say(worded("Every row was taken to be at risk from time 0, and not from its {}.",
                       inQuotes(column->name)));
  }
}

CodedOutcome codeOutcome(Reading& reading, const Roles& roles, RowSpan rows,
                         const AnalyseRegressionOptions& given) {
  const Classes classes(*roles.y, rows);
  OutcomeOptions options = given.outcome;
  settleFamily(reading, roles, classes, rows, given.fit, options);
  CodedOutcome outcome{.family = *options.family, .variable = {roles.y->name}};
  refuseForeignOptions(outcome.family, roles, options);
  const OutcomeForm form = factsOf(outcome.family).outcome;
  if (form == OutcomeForm::class_) {
    codeClasses(classes, options.levels, outcome);
  } else if (form == OutcomeForm::event && !roles.trials) {
    if (classes.count() != 2) refuseUnsuitable(classes, "two classes");
    const std::vector<std::string> labels = classes.labels();
    const int place = eventAmongClasses(labels).value_or(1);
    if (place == 0 && !options.event)
      reading.say(worded("{} was taken as the event, beside {}.", inQuotes(labels[0]), inQuotes(labels[1])));
    outcome.y = codeEvent(classes, options.event.value_or(labels[place]), outcome);
    outcome.variable.levels = {outcome.coding->others[0], outcome.coding->event};
  } else {
    const bool isImplied = form == OutcomeForm::measurement && !given.outcome.family;
    if (!holdsNumbers(*roles.y)) refuseUnsuitable(classes, isImplied ? "numbers or two classes" : "numbers");
    outcome.y = numbersAt(*roles.y, rows);
    if (form == OutcomeForm::time) codeStatus(roles.status, rows, options, outcome);
  }
  return outcome;
}

}  // namespace farrier::tables
