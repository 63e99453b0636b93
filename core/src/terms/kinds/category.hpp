#pragma once

#include <algorithm>
#include <cmath>

#include "terms/term.hpp"

namespace farrier::terms {

/// An indicator for each level but the first, which is the reference.
class CategoryTerm final : public TermKind {
 public:
  CategoryTerm() : TermKind("category", 1) {}

  std::vector<std::string> names(Factors of) const override {
    std::vector<std::string> names;
    for (std::size_t level = 1; level < of[0]->variable->levels->size(); ++level)
      names.push_back(nameOfLevel(of, level));
    return names;
  }

  bool accepts(Factors of, std::span<const double> learnt) const override {
    const auto& levels = of[0]->variable->levels;
    return learnt.empty() && levels && !levels->empty();
  }

  void make(Factors of, std::span<const double> /*learnt*/, int column,
            std::span<double> out) const override {
    std::ranges::transform(of[0]->values, out.begin(),
                           [&](double level) { return std::isnan(level) ? level : level == column + 1; });
  }

  std::vector<Line> lines(Factors of) const override {
    std::vector<Line> lines = TermKind::lines(of);
    lines.insert(lines.begin(), {.name = nameOfLevel(of, 0), .status = "reference level"});
    return lines;
  }

 private:
  static std::string nameOfLevel(Factors of, std::size_t level) {
    return of[0]->variable->name + '=' + (*of[0]->variable->levels)[level];
  }
};

}  // namespace farrier::terms
