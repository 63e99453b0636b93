#pragma once

#include <optional>
#include <string>
#include <vector>

#include "farrier/model.hpp"

namespace farrier {

/// A model, and the rows that it was fitted to, as they were given to `fitRegression`.
struct PredictiveCheckOptions {
  /// It must have draws, so it cannot be a lasso.
  Model model;
  Matrix x;
  std::vector<double> y;
  /// The columns of `x`. Left out, they are the model's.
  std::optional<std::vector<std::string>> names;
  std::optional<std::vector<double>> offset, weights, trials, status;
  std::optional<Labels> strata;
  std::optional<Ties> ties;
  std::optional<Labels> cluster;
  Seed seed = 1;
  std::optional<std::vector<double>> start = {};
  std::vector<ClusterTerm> groupings = {};
};

/// Something counted in several bins, in the data and in data simulated from the posterior.
struct CheckPanel {
  /// What is counted, such as "Rows" or "Events", and what the bins divide, such as "Predicted risk".
  std::string counted, by;
  std::vector<std::string> label;
  /// The data's count: its mean over the draws, if it depends on them.
  std::vector<double> observed;
  /// The mean of the simulated counts, and where 95% of them lie, each taken beside the data's count in its
  /// own draw.
  std::vector<double> expected, lower, upper;
};

struct PredictiveCheck {
  /// The one that fits worst is first.
  std::vector<CheckPanel> panels;
  /// How many rows were used: all, or an even spread of 2,000.
  int rows = 0;
  /// False if some count is further from its simulations than chance explains.
  bool fits = true;
  /// One sentence.
  Message verdict;
  /// The columns along which the outcome plainly does not follow a straight line, with the worst first.
  std::vector<std::string> curved;
};

/// A posterior predictive check: do data simulated from the fit look like the real data?
PredictiveCheck predictiveCheck(const PredictiveCheckOptions& options, const OnProgress& onProgress = {});

}  // namespace farrier
