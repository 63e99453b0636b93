#pragma once

#include <cmath>

#include "data/missing.hpp"
#include "terms/term.hpp"

namespace farrier::terms {

/// Each column of one predictor times each of another's. It learns a centre for each factor: the mean of a
/// number, and 0 for a category. Models of formats 1 and 2 have none.
class ProductTerm final : public TermKind {
 public:
  ProductTerm() : TermKind("product", 2) {}

  std::vector<std::string> names(Factors of, std::span<const double> /*learnt*/) const override {
    std::vector<std::string> names;
    for (const std::string& first : of[0]->names) {
      for (const std::string& second : of[1]->names) names.push_back(first + ':' + second);
    }
    return names;
  }

  std::vector<double> learn(Factors of, std::span<const double> /*given*/) const override {
    std::vector<double> centers;
    for (const Factor* factor : of)
      centers.push_back(factor->variable->levels ? 0 : meanOf(factor->columns[0]));
    return centers;
  }

  bool accepts(Factors /*of*/, std::span<const double> learnt) const override {
    return learnt.empty() || learnt.size() == 2;
  }

  void make(Factors of, std::span<const double> learnt, int column, std::span<double> out) const override {
    const std::size_t width = of[1]->columns.size();
    const std::span<const double> first = of[0]->columns[column / width];
    const std::span<const double> second = of[1]->columns[column % width];
    for (std::size_t i = 0; i < out.size(); ++i) {
      const double a = first[i] - (learnt.empty() ? 0 : learnt[0]);
      const double b = second[i] - (learnt.empty() ? 0 : learnt[1]);
      // Whatever a gap in the other hides.
      out[i] = a == 0 || b == 0 ? 0 : a * b;
    }
  }

  /// The prior goes on the products of centred indicators, the references' included, so that no label is
  /// special. With means p and q, (u - p)(v - q) is uv - qu - pv and a constant.
  void shapePrior(Factors of, std::span<const double> learnt, int first,
                  RegressionOptions& fit) const override {
    const int width = static_cast<int>(of[1]->columns.size());
    const std::vector<Direction> seconds = directionsOf(*of[1], learnt[1]);
    for (const Direction& u : directionsOf(*of[0], learnt[0])) {
      for (const Direction& v : seconds) {
        PriorColumn& sum = fit.priorColumns.emplace_back();
        sum.replaces = u.sign > 0 && v.sign > 0;
        if (!sum.replaces) sum.name = u.name + ':' + v.name;
        const auto add = [&](int column, double weight) {
          if (weight == 0) return;
          sum.columns.emplace_back(column);
          sum.weights.push_back(weight);
        };
        for (const int a : u.columns) {
          for (const int b : v.columns) add(first + a * width + b, u.sign * v.sign);
        }
        for (const int a : u.columns) add(of[0]->first + a, -v.mean * u.sign);
        for (const int b : v.columns) add(of[1]->first + b, -u.mean * v.sign);
      }
    }
  }

 private:
  /// A signed sum of a factor's columns, less their centre.
  struct Direction {
    std::string name;
    std::vector<int> columns;
    double sign = 1;
    double mean = 0;
  };

  static double meanOf(std::span<const double> values) {
    const double mean = observedMean(values);
    return std::isnan(mean) ? 0 : mean;
  }

  /// Each of its columns and, among three or more labels, the reference.
  static std::vector<Direction> directionsOf(const Factor& factor, double center) {
    std::vector<Direction> directions;
    Direction reference{.sign = -1};
    for (int k = 0; k < std::ssize(factor.columns); ++k) {
      directions.push_back({factor.names[k], {k}, 1, meanOf(factor.columns[k]) - center});
      reference.columns.push_back(k);
      reference.mean -= directions.back().mean;
    }
    if (!factor.variable->levels || directions.size() < 2) return directions;
    reference.name = nameOfLevel(*factor.variable, 0);
    directions.push_back(reference);
    return directions;
  }
};

}  // namespace farrier::terms
