#pragma once

#include "accuracy/fitters.hpp"
#include "farrier/select_predictors.hpp"
#include "jobs/kinds.hpp"
#include "selection/projection.hpp"

namespace farrier {

/// The fit and the search in one fold. Unless the full model was given, task 0 fits it, which takes longest.
class SelectionWork {
 public:
  /// A model crosses between workers as its JSON, so that of `options` is moved to `model`.
  struct Plan {
    SelectPredictorsOptions options;
    int tasks = 0;
    std::string stage = "Searching for a short list";
    int folds = 0;
    std::string model;
    /// If `x` holds a table's predictors.
    std::optional<ModelEncoding> encoding;
  };
  struct Answer {
    /// The predictions of the full model, and then of each length of list from 0.
    FoldResult fold;
    std::vector<std::string> path;
    /// From the fit to all the rows.
    std::string model;
  };

  static Plan plan(SelectPredictorsOptions options, std::optional<ModelEncoding> encoding = {});
  SelectionWork(const Plan& plan, int task);
  Step<Answer> advance();
  static Selection combine(const Plan& plan, std::vector<Answer> answers);

 private:
  Step<Answer> fit();
  Step<Answer> search();

  std::optional<ModelEncoding> encoding_;
  int maxSize_;
  /// -1 for all the rows.
  int fold_;
  std::optional<FoldData> data_;
  std::unique_ptr<Fitter> fitter_;
  std::optional<PosteriorProjection> projection_;
  Answer answer_;
};

using SelectionJob = SplitJob<SelectionWork>;

}  // namespace farrier
