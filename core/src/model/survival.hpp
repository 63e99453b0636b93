#pragma once

#include "model/linear_draws.hpp"

namespace farrier {

/// The chances of a Cox model's events by some times, under each of its draws.
class SurvivalDraws {
 public:
  /// `x` has the model's columns. Checks `times` and `strata`. Intervals need the doubt in the baseline
  /// hazard, which would bias a mean where few rows are at risk.
  SurvivalDraws(const PredictOptions& options, const Matrix& x, bool useDraws, bool doubtsBaseline);

  /// Each has a row per draw and a column per time.
  struct Chances {
    Matrix survival, incidence;
  };

  /// Call it with each block of rows, before `of` for those rows.
  void startBlock(const Matrix& rows, int firstRow);
  /// `eta` holds the row's draws for the modelled event.
  Chances of(int row, Values eta) const;

  /// If some times lie beyond those of training.
  std::optional<Warning> warning() const;

 private:
  /// The times at which one stratum's chances are worked out.
  struct Steps {
    /// For each cause, the log of its cumulative hazard, with a row per draw and a column per step.
    std::vector<Matrix> logHazards;
    /// For each time that was asked for.
    std::vector<int> stepOfTime;
    /// Under competing events: how much each cause's hazard grows in each step.
    std::vector<Matrix> growth;
  };

  Steps stepsOf(int stratum) const;

  const PredictOptions& options_;
  bool doubtsBaseline_;
  std::vector<int> stratumOfRow_;
  std::vector<Steps> strata_;
  std::vector<Model> causes_;
  std::vector<LinearDraws> drawsOfCauses_;
  std::vector<Matrix> etaOfCauses_;
  int firstRow_ = 0;
};

}  // namespace farrier
