#pragma once

#include <algorithm>

#include "terms/term.hpp"

namespace farrier::terms {

/// A column of numbers, as it stands.
class NumberTerm final : public TermKind {
 public:
  NumberTerm() : TermKind("number", 1) {}

  std::vector<std::string> names(Factors of, std::span<const double> /*learnt*/) const override {
    return {of[0]->variable->name};
  }

  void make(Factors of, std::span<const double> /*learnt*/, int /*column*/,
            std::span<double> out) const override {
    std::ranges::copy(of[0]->values, out.begin());
  }
};

}  // namespace farrier::terms
