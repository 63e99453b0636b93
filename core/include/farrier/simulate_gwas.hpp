#pragma once

#include <vector>

#include "farrier/panel.hpp"
#include "farrier/types.hpp"

namespace farrier {

struct SimulateGwasOptions {
  int variants = 6000;
  /// How many of them have an effect.
  int causal = 15;
  /// The share of the outcome's variance that those explain.
  double heritability = 0.01;
  /// How many people the study has.
  double n = 100000;
  /// How many the reference panel has.
  int people = 1000;
  Seed seed = 1;
};

/// Effects are those of one copy of the allele that the panel counts, on an outcome with an sd of 1.
struct SimulatedGwas {
  /// What the study found, one variant at a time.
  std::vector<double> effects, se;
  std::vector<double> frequencies;
  std::vector<double> truth;
  Genotypes panel;
  /// As it was given.
  double n = 0;
};

/// A study and an independent reference panel, from one population whose neighbouring variants are
/// correlated.
SimulatedGwas simulateGwas(const SimulateGwasOptions& options = {}, const OnProgress& onProgress = {});

}  // namespace farrier
