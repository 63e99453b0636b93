#include "numerics/evening.hpp"

#include <algorithm>
#include <cmath>

#include "numerics/scalar.hpp"
#include "numerics/slices.hpp"

namespace farrier {
namespace {

/// A warp must leave at most this share of the unevenness, and take away at least this much of it.
constexpr double mostLeftUneven = 0.5;
constexpr double leastEvening = 0.05;
constexpr std::size_t mostKnots = 200;

/// The distinct values in order, or an even selection of them.
std::vector<double> knotsOf(std::span<const double> column) {
  std::vector<double> values = copyOf(column);
  std::ranges::sort(values);
  values.erase(std::ranges::unique(values).begin(), values.end());
  if (values.size() <= mostKnots) return values;
  std::vector<double> knots;
  for (std::uint64_t k = 0; k < mostKnots; ++k)
    knots.push_back(values[k * (values.size() - 1) / (mostKnots - 1)]);
  return knots;
}

/// The root mean square distance of the knots from even spacing, as a share of their range.
double unevenness(const std::vector<double>& knots, auto place) {
  const double first = place(knots.front());
  const double range = place(knots.back()) - first;
  const auto steps = static_cast<double>(knots.size() - 1);
  double squares = 0;
  for (std::size_t k = 0; k < knots.size(); ++k)
    squares += square((place(knots[k]) - first) / range - static_cast<double>(k) / steps);
  return std::sqrt(squares / steps);
}

}  // namespace

std::pair<double, double> evenestWarp(std::span<const double> column, bool mayBendBothEnds) {
  const std::vector<double> knots = knotsOf(column);
  if (knots.size() < 4) return {0, 0};
  const double plain = unevenness(knots, [](double value) { return value; });
  double least = std::min(mostLeftUneven * plain, plain - leastEvening);
  std::pair<double, double> best{0, 0};
  const double range = knots.back() - knots.front();
  std::vector origins{knots.front(), knots.back()};
  if (mayBendBothEnds) origins.push_back(knots[knots.size() / 2]);
  for (const double origin : origins) {
    for (int halvings = 1; halvings <= 45; ++halvings) {
      const double scale = std::ldexp(range, -halvings);
      const double left =
          unevenness(knots, [&](double value) { return std::asinh((value - origin) / scale); });
      if (!(left < least)) continue;
      least = left;
      best = {origin, scale};
    }
  }
  return best;
}

}  // namespace farrier
