#pragma once

#include <cmath>

#include "families/catalogue.hpp"
#include "farrier/simulate_regression.hpp"

namespace farrier::testing {

inline std::vector<Family> allFamilies() {
  std::vector<Family> families;
  for (std::size_t k = 0; k < namesOf(Family{}).size(); ++k) families.push_back(static_cast<Family>(k));
  return families;
}

/// The options of a fit or a lasso on simulated rows, with whichever of an offset, trials, strata and tied
/// times the family takes.
template <class Options>
Options simulatedOptions(Family family, int rows, int columns) {
  const FamilyDefinition& definition = definitionOf(family);
  SimulateRegressionOptions design{
      .n = rows, .p = columns, .coefficients = {{0.8, -0.5}}, .correlation = 0.4, .family = family};
  if (definition.takes("trials")) design.trials = 3;
  if (definition.takes("offset")) design.offset.emplace();
  for (int i = 0; i < rows && design.offset; ++i) design.offset->push_back(0.1 * (i % 5));
  const SimulatedRegression data = simulateRegression(design);
  Options options{.x = data.x, .y = data.y, .family = family};
  options.offset = design.offset;
  options.status = data.status;
  if (design.trials) options.trials = std::vector<double>(rows, *design.trials);
  if (!definition.takes("strata")) return options;
  options.strata.emplace();
  for (int i = 0; i < rows; ++i) {
    options.strata->emplace_back(i % 3 == 0 ? "a" : "b");
    options.y[i] = std::ceil(4 * options.y[i]);
  }
  return options;
}

}  // namespace farrier::testing
