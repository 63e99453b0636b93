#pragma once

#include <memory>
#include <span>

#include "accuracy/fold_data.hpp"

namespace farrier {

struct Fitted {
  /// Its columns are matched to the held-out rows by name.
  Model model;
  bool converged = true;
  std::vector<Warning> warnings;
  std::optional<RegressionSettings> settings;
};

/// Any way of making a model from training rows, in short steps.
class Fitter {
 public:
  virtual ~Fitter() = default;

  /// Returns the share of the work that is done, which is 1 when `result` may be called.
  virtual double advance() = 0;
  virtual Fitted result() = 0;
};

/// Given `newRows`, it samples only until their predictions are precise.
std::unique_ptr<Fitter> startSampler(RegressionOptions training, const Matrix& newRows);

struct Method {
  const char* name;
  /// About how much of a fold's time it takes.
  double share;
  std::unique_ptr<Fitter> (*start)(const FoldData& data);
  /// Whether it uses no predictors, given the options of the whole data.
  bool (*ranksNothing)(const RegressionOptions& options) = nullptr;
};

/// What every fold is fitted by. The others are compared with the first.
std::span<const Method> comparedMethods();

}  // namespace farrier
