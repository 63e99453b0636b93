#pragma once

#include <functional>
#include "families/likelihood.hpp"
#include "farrier/model.hpp"

namespace farrier {

/// The baseline hazard of each stratum. `etaOfDraw(s)` gives the training rows' linear predictor under the
/// s-th of `draws` saved draws, of which there may be none.
std::vector<BaselineHazard> baselineHazards(const Outcome& outcome, Values meanEta, int draws,
                                            const std::function<std::vector<double>(int)>& etaOfDraw);

/// Gives the `survival` of a prediction, a row at a time.
class SurvivalCurves {
 public:
  /// Checks `times` and `strata`, and warns of times beyond those of training.
  SurvivalCurves(const PredictOptions& options, Prediction& prediction);

  /// `eta` holds the row's draws, or its one value if the model has none.
  void predictRow(int row, Values eta);

 private:
  std::vector<int> stratumOfRow_;
  /// For each stratum, the log cumulative hazard with a row per draw and a column per time asked for.
  std::vector<Matrix> logHazards_;
  Matrix& survival_;
};

}  // namespace farrier
