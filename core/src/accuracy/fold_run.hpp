#pragma once

#include <memory>

#include "farrier/cross_validate.hpp"

namespace farrier {

struct FoldResult {
  /// For each method, its predictions of the held-out rows in their order.
  std::vector<std::vector<double>> predictions;
  bool converged = true;
  RegressionSettings settings;
  std::vector<Warning> warnings;
  /// For each method, if the family gives them.
  std::vector<Matrix> probabilities;
};

/// Fits each method to one fold's training rows.
class FoldRun {
 public:
  FoldRun(CrossValidateOptions options, const std::optional<ModelEncoding>& encoding, int fold);
  ~FoldRun();

  /// Returns an estimate of the share of the work that is done, which is 1 when `result` may be called.
  double advance();
  FoldResult result() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

/// `results` has one entry per fold, in order. It does not read x.
CrossValidation scoreFolds(const CrossValidateOptions& options, const std::vector<FoldResult>& results);

}  // namespace farrier
