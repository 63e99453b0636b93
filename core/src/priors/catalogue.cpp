#include "priors/catalogue.hpp"

#include <algorithm>

#include "priors/definitions/all.hpp"
#include "support/checks.hpp"

namespace farrier {
namespace {

const std::vector<PriorDefinition>& catalogue() {
  static const std::vector<PriorDefinition> definitions = allPriorDefinitions();
  return definitions;
}

const PriorDefinition& find(const std::string& name) {
  std::string names;
  for (const PriorDefinition& definition : catalogue()) {
    if (name == definition.name) return definition;
    names.append(names.empty() ? "" : ", ").append(definition.name);
  }
  refuse("prior", "one of " + names, '"' + name + '"');
}

void refuseForeignParameters(const Prior& given, const Prior& accepted) {
  for (const PriorDefinition& other : catalogue()) {
    for (const PriorParameter& parameter : other.parameters) {
      const std::optional<double>& value = given.*parameter.member;
      if (value && !(accepted.*parameter.member)) {
        refuse(std::string("prior.") + parameter.name,
               "left out, since " + given.name + " has no such parameter", show(*value));
      }
    }
  }
}

}  // namespace

std::vector<std::string> priorNames() {
  std::vector<std::string> names;
  for (const PriorDefinition& definition : catalogue()) names.emplace_back(definition.name);
  return names;
}

OpenPrior::OpenPrior(const Prior& prior) : definition_(&find(prior.name)), resolved_{.name = prior.name} {
  for (const PriorParameter& parameter : definition_->parameters) {
    const std::optional<double>& given = prior.*parameter.member;
    if (!given && parameter.setsSparsity) {
      learnt_ = &parameter;
      continue;
    }
    const double value = given.value_or(parameter.byDefault);
    requireWithin(std::string("prior.") + parameter.name, value, parameter.lowest, parameter.highest);
    resolved_.*parameter.member = value;
  }
  refuseForeignParameters(prior, resolved_);
}

Prior OpenPrior::at(double sparsity) const {
  Prior prior = resolved_;
  if (learnt_ != nullptr) prior.*learnt_->member = sparsity;
  return prior;
}

}  // namespace farrier
