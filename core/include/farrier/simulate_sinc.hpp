#pragma once

#include <string>
#include <vector>

#include "farrier/types.hpp"

namespace farrier {

/// The defaults are the design of Experiment 4 in Carvalho, Polson and Scott (2009).
struct SimulateSincOptions {
  int n = 100;
  /// The number of further points, for judging a fit.
  int nTest = 100;
  /// The standard deviation of the noise.
  double sigma = 0.15;
  Seed seed = 1;
};

/// Points in increasing order of `x`.
struct CurveSample {
  std::vector<double> x;
  std::vector<double> y;
  /// sin(x)/x, without noise.
  std::vector<double> truth;
};

struct SimulateSincSettings {
  int n = 0;
  int nTest = 0;
  double sigma = 0;
  Seed seed = 0;
  std::string version;
};

struct SimulatedSinc {
  CurveSample train;
  CurveSample test;
  SimulateSincSettings settings;
};

/// Noisy values of sin(x)/x at points drawn uniformly from −20 to 20.
SimulatedSinc simulateSinc(const SimulateSincOptions& options = {}, const OnProgress& onProgress = {});

}  // namespace farrier
