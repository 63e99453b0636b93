#pragma once

#include <algorithm>
#include <cmath>

#include "numerics/scalar.hpp"
#include "terms/term.hpp"

namespace farrier::terms {

/// The logarithm of a number plus `shift`, which is 1 if the number may be 0. It learns the least value, to
/// which it raises any imputed one that has no logarithm.
template <int shift>
class LogTerm final : public TermKind {
 public:
  LogTerm() : TermKind(shift == 0 ? "log" : "log1p", 1) {}

  std::vector<std::string> names(Factors of, std::span<const double> /*learnt*/) const override {
    return {(shift == 0 ? "log(" : "log(1+") + of[0]->variable->name + ')'};
  }

  std::vector<double> learn(Factors of, std::span<const double> /*given*/) const override {
    double least = infinity;
    for (const double value : of[0]->values) least = std::fmin(least, value);
    return {least < infinity ? least : 1};
  }

  bool accepts(Factors /*of*/, std::span<const double> learnt) const override { return learnt.size() <= 1; }

  const char* logarithmOf() const override { return shift == 0 ? "" : "1 + "; }

  const char* faultOf(double value) const override {
    return value < 0 || value + shift == 0 ? "has no logarithm" : nullptr;
  }

  void make(Factors of, std::span<const double> learnt, int /*column*/,
            std::span<double> out) const override {
    const double least = learnt.empty() ? 1 : learnt[0];
    std::ranges::transform(of[0]->values, out.begin(),
                           [&](double value) { return std::log((faultOf(value) ? least : value) + shift); });
  }
};

}  // namespace farrier::terms
