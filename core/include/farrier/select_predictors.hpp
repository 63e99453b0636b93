#pragma once

#include <optional>
#include <string>
#include <vector>

#include "farrier/cross_validate.hpp"

namespace farrier {

struct SelectPredictorsOptions {
  /// The data, the fit and its folds.
  /// @flat
  CrossValidateOptions validation;
  /// The longest short list to try. Default 20, or fewer if there are few columns or rows.
  /// @label Longest short list
  std::optional<int> maxSize;
  /// That of `fitRegression` with the same options, to spare fitting it again.
  std::optional<Model> model;
};

/// Entry k is for the list of the first k + 1 names. The lower a score, the better.
struct SelectionPath {
  /// The penalised columns, in the order in which the search on all the rows adds them.
  std::vector<std::string> name;
  /// On held-out rows, for the list of that length that each fold found for itself.
  std::vector<double> score, se;
  /// `score` less the full model's.
  std::vector<double> difference, differenceSe;
  /// The share of the folds whose own list, of the chosen size or of this one if it is longer, has this name.
  std::vector<double> agreement;
};

struct Selection {
  SelectionPath path;
  /// The shortest list that predicts as well as the full model. It may be 0.
  int size = 0;
  /// The first `size` names of the path. Unpenalised columns are in every model, and are not listed.
  std::vector<std::string> selected;
  /// For `predict`. It has the unpenalised columns and those that the selected ones need, in the order of
  /// `x`.
  Model model;
  /// What the scores are: `"rmse"`, `"deviance"` or `"logLoss"`.
  std::string criterion;
  /// The scores of the full model, and of the empty list.
  Score full, empty;
  Message verdict;
  /// Whether the sampler converged every time.
  bool converged = true;
  std::vector<Warning> warnings;
  /// How many folds the scores come from.
  int folds = 0;
};

/// Projects the posterior of `fitRegression` on to the fewest columns that predict as well.
Selection selectPredictors(const SelectPredictorsOptions& options, const OnProgress& onProgress = {});

}  // namespace farrier
