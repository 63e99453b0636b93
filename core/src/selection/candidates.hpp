#pragma once

#include "farrier/regression.hpp"

namespace farrier {

/// A weighted sum of columns, which a short list may take.
struct ListCandidate {
  std::string name;
  std::vector<int> parts;
  std::vector<double> weights;
  /// The candidate together with which it is taken: itself or, for a bend, its curve's straight line.
  int leader = 0;
};

/// The sums that the prior is on, so that a list does not depend on which label is the reference. There is
/// one for each of `searched`, which are some of the training columns, and then any others. Parts are places
/// among `searched`.
std::vector<ListCandidate> candidatesAmong(const std::vector<std::string>& searched,
                                           const RegressionOptions& training,
                                           const std::optional<ModelEncoding>& encoding);

/// A column for each, from the searched ones.
Matrix valuesOf(const std::vector<ListCandidate>& candidates, const Matrix& x);

}  // namespace farrier
