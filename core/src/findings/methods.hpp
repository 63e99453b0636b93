#pragma once

#include <set>

#include "farrier/analyse_regression.hpp"
#include "support/wording.hpp"

namespace farrier::findings {

enum class Source : std::uint8_t {
  horseshoe,
  sparsityPrior,
  diagnostics,
  falseDiscoveries,
  lasso,
  leaveOneOut,
  projection,
  relevanceVectors,
  confounding
};

/// Writes a methods paragraph, and lists the works that it cites.
class MethodsWriter {
 public:
  /// A sentence, as in `phrase`.
  template <class... Inserts>
  void add(const char* wording, const Inserts&... inserts) {
    sentences_.push_back(worded(wording, inserts...));
  }

  /// "(Tipping 2001)".
  std::string cite(Source source);
  /// "the Horseshoe prior", with its parameters and its source.
  std::string prior(const Prior& prior);

  Methods methods() const { return {joined(sentences_, " "), {cited_.begin(), cited_.end()}}; }

 private:
  std::vector<std::string> sentences_;
  std::set<std::string> cited_;
};

/// "Student’s t (df=5)".
std::string titleOf(const Prior& prior);

/// Starts the paragraph with how the rows were chosen, if they were.
void stateFilter(std::span<const RowCondition> filter, Methods& methods);

/// Of the fit, and of any steps that were added to it.
Methods methodsOf(const RegressionAnalysis& analysis);

}  // namespace farrier::findings
