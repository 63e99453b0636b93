#pragma once

#include <memory>

#include "priors/definition.hpp"

namespace farrier {

/// A checked prior, which leaves at most its sparsity parameter open.
class OpenPrior {
 public:
  /// Throws for an unknown name, a parameter out of range, or one that the prior does not take.
  explicit OpenPrior(const Prior& prior);

  /// The prior with defaults filled in, but for a parameter that is to be learnt.
  const Prior& resolved() const { return resolved_; }
  /// The parameter on (0, 1) that a fit must learn, or null.
  const PriorParameter* learnt() const { return learnt_; }

  /// The prior with the learnt parameter, if there is one, at `sparsity`.
  Prior at(double sparsity) const;
  std::unique_ptr<Mixing> mixingAt(double sparsity) const { return definition_->make(at(sparsity)); }

  /// For uses that learn nothing: the sparsity parameter too takes its default.
  Prior withDefaults() const { return at(defaultSparsity()); }
  std::unique_ptr<Mixing> mixing() const { return mixingAt(defaultSparsity()); }

 private:
  double defaultSparsity() const { return learnt_ != nullptr ? learnt_->byDefault : notANumber; }

  const PriorDefinition* definition_;
  const PriorParameter* learnt_ = nullptr;
  Prior resolved_;
};

}  // namespace farrier
