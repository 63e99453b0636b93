#pragma once

#include <algorithm>
#include <cmath>

#include "data/missing.hpp"
#include "terms/term.hpp"

namespace farrier::terms {

/// An indicator for each level but the first, which is the reference.
class CategoryTerm final : public TermKind {
 public:
  CategoryTerm() : TermKind("category", 1) {}

  std::vector<std::string> names(Factors of, std::span<const double> /*learnt*/) const override {
    std::vector<std::string> names;
    for (std::size_t level = 1; level < of[0]->variable->levels->size(); ++level)
      names.push_back(nameOfLevel(*of[0]->variable, level));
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

  /// The median of each indicator would make a gap the reference.
  double typical(std::span<const double> column) const override { return observedMean(column); }

  void shapePrior(Factors of, std::span<const double> /*learnt*/, int first,
                  RegressionOptions& fit) const override {
    std::vector<ColumnRef>& columns = fit.categories.emplace_back();
    for (int level = 1; level < std::ssize(*of[0]->variable->levels); ++level)
      columns.emplace_back(first + level - 1);
  }

  std::vector<Line> lines(Factors of, std::span<const double> learnt) const override {
    std::vector<Line> lines = TermKind::lines(of, learnt);
    lines.insert(lines.begin(), {.name = nameOfLevel(*of[0]->variable, 0), .status = "reference level"});
    return lines;
  }
};

}  // namespace farrier::terms
