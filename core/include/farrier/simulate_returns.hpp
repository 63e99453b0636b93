#pragma once

#include <string>
#include <vector>

#include "farrier/types.hpp"

namespace farrier {

/// The default sizes are those of the mutual-fund data in Table 3 of Carvalho, Polson and Scott (2009).
struct SimulateReturnsOptions {
  /// Months to estimate from.
  int n = 60;
  /// Further months, for judging an estimate.
  int nTest = 26;
  /// The number of assets.
  int p = 59;
  /// Each asset follows the market and one of this many sectors.
  int sectors = 6;
  Seed seed = 1;
};

struct SimulateReturnsSettings {
  int n = 0;
  int nTest = 0;
  int p = 0;
  int sectors = 0;
  Seed seed = 0;
  std::string version;
};

struct SimulatedReturns {
  /// A row per month and a column per asset, in percent.
  Matrix train;
  Matrix test;
  /// A sector's letter and a number, such as "B3". The assets of a sector are adjacent.
  std::vector<std::string> names;
  /// The true covariance.
  Matrix covariance;
  SimulateReturnsSettings settings;
};

/// Monthly returns from a Gaussian factor model.
SimulatedReturns simulateReturns(const SimulateReturnsOptions& options = {},
                                 const OnProgress& onProgress = {});

}  // namespace farrier
