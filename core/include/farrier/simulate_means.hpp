#pragma once

#include <optional>
#include <string>
#include <vector>

#include "farrier/types.hpp"

namespace farrier {

struct BetaShare {
  /// @required
  double a = 1;
  /// @required
  double b = 1;
};

/// Some of the means that are not 0. Give either `count` or `share`.
struct SignalGroup {
  std::optional<int> count;
  /// Draws w from Beta(a, b), then makes each of the remaining means a signal with probability w.
  std::optional<BetaShare> share;
  /// The value of each, or with `df` the scale of the Student's t from which each is drawn.
  /// @required
  double size = 0;
  std::optional<double> df;
};

/// The defaults are the design of Figure 3 in Carvalho, Polson and Scott (2009).
struct SimulateMeansOptions {
  /// The number of means.
  int n = 1000;
  /// These come first, and the other means are 0. Default: 1% of size 10, and 9% of size 2.
  std::optional<std::vector<SignalGroup>> signals;
  /// The standard deviation of one observation.
  double sigma = 1;
  int replicates = 2;
  Seed seed = 1;
};

struct SimulatedMeansSettings {
  int n = 0;
  std::vector<SignalGroup> signals;
  double sigma = 0;
  int replicates = 0;
  Seed seed = 0;
  std::string version;
};

struct SimulatedMeans {
  /// One row of replicates per mean, as `fitMeans` takes it.
  Matrix y;
  /// The average of each row.
  std::vector<double> observed;
  /// The true means.
  std::vector<double> theta;
  SimulatedMeansSettings settings;
};

/// Sparse means and noisy observations of them.
SimulatedMeans simulateMeans(const SimulateMeansOptions& options = {}, const OnProgress& onProgress = {});

struct EstimationErrorOptions {
  std::vector<double> estimate;
  std::vector<double> truth;
};

/// Both are sums over the entries, as in the paper's tables.
struct EstimationError {
  double squared = 0;
  double absolute = 0;
};

/// How far estimates are from the truth of a simulation.
EstimationError estimationError(const EstimationErrorOptions& options, const OnProgress& onProgress = {});

}  // namespace farrier
