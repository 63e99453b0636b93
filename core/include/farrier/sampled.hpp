#pragma once

#include <optional>
#include <string>
#include <vector>

#include "farrier/types.hpp"

// What is reported of Markov chains. The diagnostics are those of Vehtari et al. (2021).

namespace farrier {

/// A posterior estimated from draws. A constant has `rhat` 1, `mcse` 0 and as large an ESS as there are
/// draws.
struct SampledSummary {
  double mean = 0;
  double sd = 0;
  double median = 0;
  double lower = 0;
  double upper = 0;
  /// The Monte Carlo standard error of the mean.
  double mcse = 0;
  /// Rank-normalised split R-hat: near 1 when the chains agree.
  double rhat = 1;
  /// How many independent draws would locate the centre as well.
  double essBulk = 0;
  /// The same for the 5% and 95% quantiles.
  double essTail = 0;
};

/// For tau, whose mean may be infinite. `mcse` is that of `logMean`.
struct SampledScale {
  double median = 0;
  double lower = 0;
  double upper = 0;
  double logMean = 0;
  double logSd = 0;
  double mcse = 0;
  double rhat = 1;
  double essBulk = 0;
  double essTail = 0;
};

/// What a trace plot and a rank plot show of one parameter. Each matrix has a column per chain.
struct Trace {
  /// `"tau"`, `"sigma"`, `"sparsity"` or a column's name.
  std::string name;
  /// The iteration, after warm-up, of each row of `values`.
  std::vector<double> iterations;
  /// At most 250 evenly spaced draws.
  Matrix values;
  /// How many of the chain's draws fall in each twentieth of all the draws. Even, if the chains agree.
  Matrix ranks;
};

struct Convergence {
  /// Whether to trust the fit and, if not, what to do.
  Message verdict;
  /// The parameter with the smallest bulk or tail ESS.
  std::string slowest;
  double minEssBulk = 0;
  double minEssTail = 0;
  double maxRhat = 1;
  /// The iterations of each chain that were discarded.
  int warmup = 0;
  /// The iterations of each chain after that.
  int iterations = 0;
  /// How many of those were kept, from all chains together.
  int draws = 0;
  /// The codes of the fit's warnings that `verdict` repeats. If there are none, it is favourable.
  std::vector<std::string> doubts;
  /// What `verdict` says besides them, if anything.
  std::optional<Message> diagnosis;
};

}  // namespace farrier
