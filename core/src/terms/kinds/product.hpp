#pragma once

#include "terms/term.hpp"

namespace farrier::terms {

/// Each column of one predictor times each of another's. A gap is filled before it is multiplied, so that it
/// has one value in every term.
class ProductTerm final : public TermKind {
 public:
  ProductTerm() : TermKind("product", 2) {}

  std::vector<std::string> names(Factors of) const override {
    std::vector<std::string> names;
    for (const std::string& first : of[0]->names) {
      for (const std::string& second : of[1]->names) names.push_back(first + ':' + second);
    }
    return names;
  }

  void make(Factors of, std::span<const double> /*learnt*/, int column,
            std::span<double> out) const override {
    const std::size_t width = of[1]->columns.size();
    const std::span<const double> first = of[0]->columns[column / width];
    const std::span<const double> second = of[1]->columns[column % width];
    for (std::size_t i = 0; i < out.size(); ++i) out[i] = first[i] * second[i];
  }
};

}  // namespace farrier::terms
