#pragma once

#include "families/definition.hpp"

namespace farrier {

const FamilyDefinition& definitionOf(Family family);

std::string nameOf(Family family);

/// Refuses an option that the family does not take, and names the families that do.
void requireTaken(Family family, std::string_view option);

}  // namespace farrier
