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
  /// The first coefficients; the rest are 0. Default `[2, 2, 2, 2, 2, 2, 2, 2, 5, 20]`, cut to `p`.
  std::optional<std::vector<double>> coefficients;
  /// In place of `coefficients`.
  std::optional<RandomSignals> signals;
  double intercept = 0;
  /// Columns j and k have this correlation to the power |j − k|.
  double correlation = 0;
  /// Makes `correlation` that of every pair within blocks of this many adjacent columns, with none between.
  std::optional<int> blockSize;
  Family family = Family::gaussian;
  /// The scale of the noise. Default 1; not for `logistic`.
  std::optional<double> sigma;
  /// For `student-t`. Default 4.
  std::optional<double> noiseDf;
  /// How many further rows to return as `test`. It does not change the first `n`.
  int testRows = 0;
  Seed seed = 1;
};

struct SimulatedRows {
  Matrix x;
  std::vector<double> y;
  /// The expected `y` of each row.
  std::vector<double> mean;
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
};

struct SimulatedRegression {
  Matrix x;
  std::vector<double> y;
  /// The expected `y` of each row.
  std::vector<double> mean;
  std::vector<std::string> names;
  /// All `p` true coefficients.
  std::vector<double> beta;
  std::optional<SimulatedRows> test;
  SimulateRegressionSettings settings;
};

/// A sparse regression problem, with its truth.
SimulatedRegression simulateRegression(const SimulateRegressionOptions& options = {});

}  // namespace farrier
