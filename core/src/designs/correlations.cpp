#include "designs/correlations.hpp"

#include <Eigen/Core>
#include <utility>

namespace farrier {
namespace {

using Quad = Eigen::Array4f;

/// The length of `to` is a multiple of 8.
void addColumn(const float* column, double factor, std::span<float> to) {
  const Quad factors = Quad::Constant(static_cast<float>(factor));
  for (std::size_t i = 0; i < to.size(); i += 8) {
    Quad::Map(&to[i]) += factors * Quad::Map(column + i);
    Quad::Map(&to[i + 4]) += factors * Quad::Map(column + i + 4);
  }
}

void addFourColumns(const std::array<const float*, 4>& columns, const std::array<float, 4>& factors,
                    std::span<float> to) {
  const auto [a, b, c, d] = columns;
  const Quad fa = Quad::Constant(factors[0]), fb = Quad::Constant(factors[1]);
  const Quad fc = Quad::Constant(factors[2]), fd = Quad::Constant(factors[3]);
  float* const sums = to.data();
  const auto addAt = [&, a = a, b = b, c = c, d = d](std::size_t i) {
    Quad::Map(sums + i) +=
        (fa * Quad::Map(a + i) + fb * Quad::Map(b + i)) + (fc * Quad::Map(c + i) + fd * Quad::Map(d + i));
  };
  for (std::size_t i = 0; i < to.size(); i += 8) {
    addAt(i);
    addAt(i + 4);
  }
}

double mixedDot(std::span<const double> a, std::span<const float> b) {
  double sum = 0;
  for (std::size_t i = 0; i < a.size(); ++i) sum += a[i] * b[i];
  return sum;
}

}  // namespace

void NarrowGram::addProduct(std::span<const double> values, double factor, std::span<float> to) const {
  const auto at = [&](int j) { return static_cast<float>(factor * values[j]); };
  int j = 0;
  for (; j + 4 <= size_; j += 4) {
    addFourColumns({column(j), column(j + 1), column(j + 2), column(j + 3)},
                   {at(j), at(j + 1), at(j + 2), at(j + 3)}, to);
  }
  for (; j < size_; ++j) addColumn(column(j), at(j), to);
}

double NarrowGram::quadratic(std::span<const double> values) const {
  std::vector<float> products(stride_);
  addProduct(values, 1, products);
  return mixedDot(values, products);
}

CorrelationDesign::CorrelationDesign(const NarrowGram& gram, std::span<const double> xty, double yty)
    : gram_(gram), xty_(xty), yty_(yty), slopes_(gram.stride()), residualSquares_(yty) {
  for (int j = 0; j < gram.size(); ++j) {
    diagonal_.push_back(gram(j, j));
    slopes_[j] = static_cast<float>(xty[j]);
  }
}

void CorrelationDesign::shift(int j, double change) {
  residualSquares_ -= 2 * Parabola{slopes_[j], diagonal_[j]}.gain(change);
  addColumn(gram_.column(j), -change, slopes_);
}

CorrelationDesign::Line CorrelationDesign::along(std::span<const int> columns,
                                                 std::span<const double> changes) const {
  Line line{{}, std::vector<float>(gram_.stride())};
  for (std::size_t k = 0; k < columns.size(); ++k)
    addColumn(gram_.column(columns[k]), changes[k], line.products);
  for (std::size_t k = 0; k < columns.size(); ++k) {
    line.alongResidual += changes[k] * slopes_[columns[k]];
    line.squares += changes[k] * line.products[columns[k]];
  }
  return line;
}

CorrelationDesign::Line CorrelationDesign::alongAllBut(std::span<const int> columns,
                                                       std::span<const double> beta) const {
  Line line{{}, std::vector<float>(gram_.stride())};
  for (int j = 0; j < gram_.size(); ++j) line.products[j] = static_cast<float>(xty_[j] - slopes_[j]);
  std::vector<double> changes(beta.begin(), beta.end());
  for (const int j : columns) addColumn(gram_.column(j), -std::exchange(changes[j], 0), line.products);
  line.alongResidual = mixedDot(changes, slopes_);
  line.squares = mixedDot(changes, line.products);
  return line;
}

void CorrelationDesign::move(const Line& line, double t) {
  residualSquares_ -= 2 * line.gain(t);
  addColumn(line.products.data(), -t, slopes_);
}

void CorrelationDesign::refresh(std::span<const double> beta) {
  for (int j = 0; j < gram_.size(); ++j) slopes_[j] = static_cast<float>(xty_[j]);
  gram_.addProduct(beta, -1, slopes_);
  residualSquares_ = yty_;
  for (int j = 0; j < gram_.size(); ++j) residualSquares_ -= beta[j] * (xty_[j] + slopes_[j]);
  rounding = 0;
}

double CorrelationDesign::fittedSquares(std::span<const double> beta) const {
  double sum = 0;
  for (int j = 0; j < gram_.size(); ++j) sum += beta[j] * (xty_[j] - slopes_[j]);
  return sum;
}

void CorrelationDesign::Pass::flush() {
  if (held_ == most) {
    addFourColumns(columns_, factors_, design_.slopes_);
  } else {
    for (int k = 0; k < held_; ++k) addColumn(columns_[k], factors_[k], design_.slopes_);
  }
  held_ = 0;
}

}  // namespace farrier
