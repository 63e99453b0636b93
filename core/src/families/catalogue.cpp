#include "families/catalogue.hpp"

#include <array>

#include "families/definitions/cox.hpp"
#include "families/definitions/gaussian.hpp"
#include "families/definitions/logistic.hpp"
#include "families/definitions/multinomial.hpp"
#include "families/definitions/negative_binomial.hpp"
#include "families/definitions/ordinal.hpp"
#include "families/definitions/poisson.hpp"
#include "families/definitions/student_t.hpp"
#include "support/checks.hpp"

namespace farrier {
namespace {

template <class Definition>
const FamilyDefinition& instance() {
  static const Definition definition;
  return definition;
}

/// In the order of the enum.
constexpr std::array allFamilies{
    instance<GaussianFamily>, instance<LogisticFamily>,         instance<StudentTFamily>,
    instance<PoissonFamily>,  instance<NegativeBinomialFamily>, instance<CoxFamily>,
    instance<OrdinalFamily>,  instance<MultinomialFamily>,
};
static_assert(allFamilies.size() == namesOf(Family{}).size());

}  // namespace

const FamilyDefinition& definitionOf(Family family) { return allFamilies.at(static_cast<int>(family))(); }

std::string nameOf(Family family) { return namesOf(family)[static_cast<int>(family)]; }

void requireTaken(Family family, std::string_view option) {
  if (definitionOf(family).takes(option)) return;
  std::string takers;
  for (std::size_t k = 0; k < allFamilies.size(); ++k) {
    if (allFamilies[k]().takes(option))
      takers.append(takers.empty() ? "" : " or ").append(namesOf(family)[k]);
  }
  refuse(option, phrase("left out unless the `family` is {}", takers),
         "it under the " + nameOf(family) + " family");
}

}  // namespace farrier
