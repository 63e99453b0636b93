#include "farrier/family_facts.hpp"

#include "families/catalogue.hpp"

namespace farrier {

FamilyFacts factsOf(Family family) {
  const FamilyDefinition& definition = definitionOf(family);
  const FamilyTraits& traits = definition.traits;
  FamilyFacts facts{.isOrdered = traits.kind == OutcomeKind::grade, .isPerClass = traits.predictorPerClass};
  switch (traits.kind) {
    case OutcomeKind::measurement:
      break;
    case OutcomeKind::successes:
      facts = {OutcomeForm::event, {FamilyOption::event}, RatioKind::odds};
      break;
    case OutcomeKind::count:
      facts = {OutcomeForm::count, {FamilyOption::exposure}, RatioKind::rate};
      break;
    case OutcomeKind::time:
      facts = {OutcomeForm::time, {FamilyOption::event, FamilyOption::censored}, RatioKind::hazard};
      break;
    case OutcomeKind::grade:
    case OutcomeKind::category:
      facts.outcome = OutcomeForm::class_;
      facts.takes = {FamilyOption::levels};
      if (facts.isOrdered) facts.ratio = RatioKind::odds;
  }
  // The other options have the same names in `fitRegression`.
  const auto names = namesOf(FamilyOption{});
  for (std::size_t k = 0; k < names.size(); ++k) {
    if (definition.takes(names[k])) facts.takes.push_back(static_cast<FamilyOption>(k));
  }
  return facts;
}

}  // namespace farrier
