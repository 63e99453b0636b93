#pragma once

#include <optional>
#include <string>
#include <vector>

#include "farrier/family.hpp"
#include "farrier/types.hpp"

namespace farrier {

/// Random coefficients. The defaults are those of Experiment 3 in Carvalho, Polson and Scott (2009).
struct RandomSignals {
  /// The chance that each is not 0.
  double share = 0.2;
  /// The scale of the Student's t from which those are drawn.
  double size = 1;
  /// Its degrees of freedom.
  double df = 2;
};

/// The defaults are case 1 of Experiment 2 in Carvalho, Polson and Scott (2009), with independent columns.
struct SimulateRegressionOptions {
  /// Rows.
  int n = 60;
  /// Columns, each standard normal.
  int p = 50;
  /// The first coefficients; the rest are 0. Default `[2, 2, 2, 2, 2, 2, 2, 2, 5, 20]`, cut to `p`, and a
  /// twentieth of that for counts and times.
  std::optional<std::vector<double>> coefficients;
  /// In place of `coefficients`.
  std::optional<RandomSignals> signals;
  double intercept = 0;
  /// Columns j and k have this correlation to the power |j − k|.
  double correlation = 0;
  /// Makes `correlation` that of every pair within blocks of this many adjacent columns, with none between.
  std::optional<int> blockSize;
  Family family = Family::gaussian;
  /// The scale of the noise. Default 1; for `gaussian` and `student-t` only.
  std::optional<double> sigma;
  /// For `student-t`. Default 4.
  std::optional<double> noiseDf;
  /// How many further rows to return as `test`. It does not change the first `n`.
  int testRows = 0;
  Seed seed = 1;
  /// Added to the linear predictor: one for each row, and then for each test row.
  std::optional<std::vector<double>> offset;
  /// Under `logistic`: `y` is the number of successes out of so many, up to 10,000.
  std::optional<int> trials;
  /// Under `negative-binomial`: θ, where the variance is μ + μ² / θ. Default 2.
  std::optional<double> dispersion;
  /// Under `ordinal`, whose cutpoints make them equally common at η = 0, and `multinomial`, where column j
  /// acts on class 1 + j mod (K − 1). Default 3.
  std::optional<int> classes;
  /// Under `cox`: the mean of the exponential time at which a row is censored. The hazard is exp(η).
  /// Default 2.
  std::optional<double> followUp;
  /// How many clusters to deal the rows into, each with a normal intercept.
  std::optional<int> clusters;
  /// The sd of those intercepts. Default 1.
  std::optional<double> clusterSd;
};

struct SimulatedRows {
  Matrix x;
  std::vector<double> y;
  /// The expected `y` of each row.
  std::vector<double> mean;
  /// Under `cox`.
  std::optional<std::vector<double>> status;
  /// With `clusters`.
  std::optional<Labels> cluster;
};

struct SimulateRegressionSettings {
  int n = 0;
  int p = 0;
  std::optional<std::vector<double>> coefficients;
  std::optional<RandomSignals> signals;
  double intercept = 0;
  double correlation = 0;
  std::optional<int> blockSize;
  Family family = Family::gaussian;
  std::optional<double> sigma;
  std::optional<double> noiseDf;
  int testRows = 0;
  Seed seed = 0;
  std::string version;
  std::optional<int> trials;
  std::optional<double> dispersion;
  std::optional<int> classes;
  std::optional<double> followUp;
  std::optional<int> clusters;
  std::optional<double> clusterSd;
};

struct SimulatedRegression {
  Matrix x;
  std::vector<double> y;
  /// The expected `y` of each row.
  std::vector<double> mean;
  std::vector<std::string> names;
  /// All `p` true coefficients: under `multinomial`, for each class in turn.
  std::vector<double> beta;
  std::optional<SimulatedRows> test;
  SimulateRegressionSettings settings;
  /// Under `cox`.
  std::optional<std::vector<double>> status;
  /// With `clusters`.
  std::optional<Labels> cluster;
};

/// A sparse regression problem, with its truth.
SimulatedRegression simulateRegression(const SimulateRegressionOptions& options = {},
                                       const OnProgress& onProgress = {});

}  // namespace farrier
