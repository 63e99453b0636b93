#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

// Polynomial interpolation at the Chebyshev points of the second kind. They include both ends, so a step at
// the edge of a cell cannot go unseen, and the last coefficients estimate the error.

namespace farrier {

struct Interval {
  double low = 0;
  double high = 0;

  double middle() const { return (low + high) / 2; }
  double width() const { return high - low; }
  bool holds(double x) const { return x >= low && x < high; }
};

template <int Size>
class Chebyshev {
 public:
  using Terms = std::array<double, Size>;

  static double point(Interval range, int k) {
    if constexpr (Size == 1) return range.low;
    return range.low + range.width() * (1 + std::cos(std::numbers::pi * k / (Size - 1))) / 2;
  }

  /// T_0 to T_(Size - 1) at x.
  static Terms basis(Interval range, double x) {
    Terms terms{1};
    if constexpr (Size > 1) {
      terms[1] = range.width() > 0 ? 2 * (x - range.low) / range.width() - 1 : 0;
      // Doubling the degree keeps the chain of dependent products short.
#pragma GCC unroll 16
      for (int j = 2; j < Size; ++j) terms[j] = 2 * terms[j / 2] * terms[j - j / 2] - terms[j % 2];
    }
    return terms;
  }

  /// The share of the value at point k in coefficient j.
  static double share(int j, int k) {
    if constexpr (Size == 1) return 1;
    static const auto shares = [] {
      const auto halvedAtEnds = [](int i) { return i > 0 && i + 1 < Size ? 1.0 : 0.5; };
      std::array<Terms, Size> table{};
      for (int row = 0; row < Size; ++row) {
        for (int column = 0; column < Size; ++column) {
          table[row][column] = 2 * halvedAtEnds(row) * halvedAtEnds(column) / (Size - 1) *
                               std::cos(std::numbers::pi * row * column / (Size - 1));
        }
      }
      return table;
    }();
    return shares[j][k];
  }
};

/// A rectangle of arguments. A function of one argument has a `y` of no width.
struct Box {
  Interval x;
  Interval y;
};

/// An interpolant of `Outputs` functions on a box.
template <int XSize, int YSize, int Outputs>
class ChebyshevPatch {
 public:
  using Values = std::array<double, Outputs>;
  /// The coefficients in x, at one y.
  using Section = std::array<Values, XSize>;

  static constexpr int cost = XSize * YSize;

  /// Calls `function(x, y)`, with x changing fastest.
  ChebyshevPatch(Box box, auto function) : box_(box) {
    for (int l = 0; l < YSize; ++l) {
      Section section{};
      for (int k = 0; k < XSize; ++k) {
        const Values values = function(Chebyshev<XSize>::point(box.x, k), Chebyshev<YSize>::point(box.y, l));
        for (int j = 0; j < XSize; ++j) add(section[j], Chebyshev<XSize>::share(j, k), values);
      }
      for (int i = 0; i < YSize; ++i) {
        for (int j = 0; j < XSize; ++j) add(coefficients_[i][j], Chebyshev<YSize>::share(i, l), section[j]);
      }
    }
  }

  Section sectionAt(double y) const {
    const auto terms = Chebyshev<YSize>::basis(box_.y, y);
    Section section{};
    for (int j = 0; j < XSize; ++j) {
      Values sum{};
      for (int i = 0; i < YSize; ++i) add(sum, terms[i], coefficients_[i][j]);
      section[j] = sum;
    }
    return section;
  }

  Values along(const Section& section, double x) const {
    const auto terms = Chebyshev<XSize>::basis(box_.x, x);
    Values values{};
    for (int j = 0; j < XSize; ++j) add(values, terms[j], section[j]);
    return values;
  }

  Values operator()(double x, double y) const {
    if constexpr (YSize == 1) return along(coefficients_[0], x);
    return along(sectionAt(y), x);
  }

  const Box& box() const { return box_; }
  const Values& coefficients(int inX, int inY) const { return coefficients_[inY][inX]; }
  double typical(int output) const { return coefficients_[0][0][output]; }

  /// The size of the last two degrees in x. Two, because an even or an odd function lacks every other one.
  double errorInX(int output) const {
    double sum = 0;
    for (const Section& row : coefficients_)
      sum += std::abs(row[XSize - 1][output]) + std::abs(row[XSize - 2][output]);
    return sum;
  }

  double errorInY(int output) const {
    double sum = 0;
    for (int i = std::max(YSize - 2, 1); i < YSize; ++i) {
      for (const Values& values : coefficients_[i]) sum += std::abs(values[output]);
    }
    return sum;
  }

 private:
  static void add(Values& to, double weight, const Values& values) {
    for (int output = 0; output < Outputs; ++output) to[output] += weight * values[output];
  }

  Box box_;
  std::array<Section, YSize> coefficients_{};
};

}  // namespace farrier
