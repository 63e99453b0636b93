#include "numerics/spline.hpp"

#include <Eigen/Cholesky>
#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <numeric>
#include <set>

#include "numerics/evening.hpp"

namespace farrier {
namespace {

/// The number of curves and the warp come before the knots, and those before the curves.
constexpr int firstKnot = 3;
/// The prior sd of a finer curve is this times its share of the first's size, to the power below.
constexpr double fineSplineScale = 2;
/// The penalty itself would give 1. Less leaves more room for sharp features, which the bands need.
constexpr double fallOfScales = 0.8;
/// A curve with less of a prior sd than this is left as zeros.
constexpr double leastSplineScale = 1e-5;

using Knots = std::span<const double>;

/// Where the parts of a saved basis lie.
struct SavedPlaces {
  explicit SavedPlaces(double curves) : splines(std::max(static_cast<int>(curves), 8) + 4) {}

  /// With both ends.
  int knots() const { return splines - 2; }
  /// Its scale, which its coefficients follow.
  std::size_t ofCurve(int curve) const { return firstKnot + knots() + (1 + splines) * curve; }

  int splines;
};

double warped(double value, double origin, double scale) {
  return scale > 0 ? std::asinh((value - origin) / scale) : value;
}

int plainCurves(bool isWarped) { return isWarped ? 2 : 1; }

double knotAt(Knots knots, int place) {
  return knots[std::clamp(place, 0, static_cast<int>(knots.size()) - 1)];
}

/// By de Boor's recurrence. Returns the first of the four splines that are not 0 at `value`.
int splinesAt(Knots knots, double value, std::array<double, 4>& heights) {
  value = std::clamp(value, knots.front(), knots.back());
  const int span =
      static_cast<int>(std::upper_bound(knots.begin() + 1, knots.end() - 1, value) - knots.begin()) - 1;
  heights = {1};
  for (int degree = 1; degree <= 3; ++degree) {
    double carried = 0;
    for (int k = 0; k < degree; ++k) {
      const double low = knotAt(knots, span + 1 - degree + k);
      const double high = knotAt(knots, span + 1 + k);
      const double share = high > low ? heights[k] / (high - low) : 0;
      heights[k] = carried + (high - value) * share;
      carried = (value - low) * share;
    }
    heights[degree] = carried;
  }
  return span;
}

/// Quantiles in which no one value counts for more than an interval's share, so that the knots are distinct.
std::vector<double> knotsFor(const std::map<double, double>& counts, double rows, int knotCount) {
  std::vector<double> values;
  std::vector<double> places;
  double last = 0;
  for (const auto& [value, count] : counts) {
    const double weight = std::min(count, rows / (knotCount - 1));
    places.push_back(places.empty() ? 0 : places.back() + (last + weight) / 2);
    values.push_back(value);
    last = weight;
  }
  std::vector<double> knots(knotCount, values.empty() ? 0 : values.back());
  for (int k = 0; k + 1 < knotCount && values.size() > 1; ++k) {
    const double place = places.back() * k / (knotCount - 1);
    const auto above = std::ranges::upper_bound(places, place) - places.begin();
    knots[k] = std::lerp(values[above - 1], values[above],
                         (place - places[above - 1]) / (places[above] - places[above - 1]));
  }
  return knots;
}

/// The mean of the three knots that a spline centres on. With these as coefficients, the splines give a line.
Eigen::VectorXd centresOf(Knots knots) {
  const int splines = static_cast<int>(knots.size()) + 2;
  Eigen::VectorXd centres(splines);
  for (int k = 0; k < splines; ++k)
    centres[k] = (knotAt(knots, k - 2) + knotAt(knots, k - 1) + knotAt(knots, k)) / 3;
  return centres;
}

/// A column of coefficients for each independent part of the prior: a bend at each inner spline, and a line
/// in the ranks, which the penalty leaves free.
Eigen::MatrixXd priorDirections(int splines) {
  std::vector<double> even(splines - 2);
  std::iota(even.begin(), even.end(), 0);
  const Eigen::VectorXd ranks = centresOf(even);
  Eigen::MatrixXd directions(splines, splines - 1);
  for (int k = 1; k + 1 < splines; ++k)
    directions.col(k) = (ranks.array() - ranks[k]).abs() / 2 * std::sqrt((ranks[k + 1] - ranks[k - 1]) / 2);
  directions.col(0) = 1.5 * ranks;
  return directions;
}

}  // namespace

int SplineBasis::curvesToldApart(std::span<const double> values, int most) {
  std::set<double> distinct;
  for (std::size_t i = 0; i < values.size() && std::ssize(distinct) < most + 2; ++i) {
    if (!std::isnan(values[i])) distinct.insert(values[i]);
  }
  return static_cast<int>(distinct.size()) - 2;
}

SplineBasis SplineBasis::learn(std::span<const double> values, int curves) {
  std::vector<double> known;
  std::ranges::copy_if(values, std::back_inserter(known), [](double value) { return !std::isnan(value); });
  const auto [origin, scale] = evenestWarp(known, false);
  std::map<double, double> counts;
  for (const double value : known) ++counts[warped(value, origin, scale)];
  const auto rows = static_cast<double>(known.size());
  const SavedPlaces places(curves);
  const int splines = places.splines;
  const std::vector<double> knots = knotsFor(counts, rows, places.knots());
  std::vector<double> saved{static_cast<double>(curves), origin, scale};
  saved.insert(saved.end(), knots.begin(), knots.end());
  saved.resize(places.ofCurve(curves));
  if (counts.size() < 3) return SplineBasis(std::move(saved));

  // The mean products of the splines over the rows, by which any two sets of coefficients are compared.
  Eigen::MatrixXd products = Eigen::MatrixXd::Zero(splines, splines);
  for (const auto& [value, count] : counts) {
    std::array<double, 4> heights{};
    const int first = splinesAt(knots, value, heights);
    for (int k = 0; k < 16; ++k)
      products(first + k / 4, first + k % 4) += count / rows * heights[k / 4] * heights[k % 4];
  }
  Eigen::MatrixXd left = priorDirections(splines);
  const auto takeOut = [&](Eigen::VectorXd part) {
    part /= std::sqrt(part.dot(products * part));
    left -= part * ((products * part).transpose() * left).eval();
    return part;
  };
  const Eigen::VectorXd ones = takeOut(Eigen::VectorXd::Ones(splines));
  const Eigen::VectorXd line = (centresOf(knots).array() - knots[0]) / (knots.back() - knots[0]);
  const Eigen::VectorXd unitLine = takeOut(line - ones * ones.dot(products * line));
  const auto keep = [&](int curve, double size, const Eigen::VectorXd& coefficients) {
    double* own = &saved[places.ofCurve(curve)];
    own[0] = size;
    Eigen::VectorXd::Map(own + 1, splines) = coefficients;
  };
  // A line in the warped values is itself a bend, and the likeliest.
  if (scale > 0) keep(0, 1, unitLine);

  // Each component in turn, by the power method. Their sizes fall fast, so it soon settles.
  double largest = 0;
  for (int curve = scale > 0 ? 1 : 0; curve < curves; ++curve) {
    const Eigen::MatrixXd gram = left.transpose() * (products * left);
    Eigen::VectorXd mix = Eigen::VectorXd::LinSpaced(gram.rows(), 1, 2).array().square();
    for (int step = 0; step < 100; ++step) mix = (gram * mix).normalized();
    const double size = std::sqrt(std::max(mix.dot(gram * mix), 0.0));
    largest = std::max(largest, size);
    if (!(size > leastSplineScale * largest)) break;
    const bool isPlain = curve < plainCurves(scale > 0);
    keep(curve, isPlain ? 1 : fineSplineScale * std::pow(size / largest, fallOfScales), takeOut(left * mix));
  }
  return SplineBasis(std::move(saved));
}

bool SplineBasis::isNumberOfCurves(double curves) {
  return curves >= 1 && curves <= mostCurves && curves == std::floor(curves);
}

bool SplineBasis::isSound(std::span<const double> saved) {
  if (saved.empty() || !isNumberOfCurves(saved[0])) return false;
  const SavedPlaces places(saved[0]);
  return saved.size() == places.ofCurve(static_cast<int>(saved[0])) &&
         std::ranges::is_sorted(saved.subspan(firstKnot, places.knots()));
}

void SplineBasis::evaluate(std::span<const double> values, int curve, std::span<double> out) const {
  const SavedPlaces places(saved_[0]);
  const Knots knots = std::span(saved_).subspan(firstKnot, places.knots());
  const std::span coefficients = std::span(saved_).subspan(places.ofCurve(curve) + 1, places.splines);
  for (std::size_t i = 0; i < values.size(); ++i) {
    out[i] = values[i];
    if (std::isnan(values[i])) continue;
    std::array<double, 4> heights{};
    const int first = splinesAt(knots, warped(values[i], saved_[1], saved_[2]), heights);
    out[i] = 0;
    for (int k = 0; k < 4; ++k) out[i] += heights[k] * coefficients[first + k];
  }
}

int SplineBasis::firstFineCurve() const { return plainCurves(saved_[2] > 0); }

double SplineBasis::scale(int curve) const {
  return std::max(saved_[SavedPlaces(saved_[0]).ofCurve(curve)], leastSplineScale);
}

}  // namespace farrier
