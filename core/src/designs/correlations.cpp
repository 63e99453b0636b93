#include "designs/correlations.hpp"

#include <Eigen/Core>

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

double mixedDot(std::span<const double> a, std::span<const float> b) {
  double sum = 0;
  for (std::size_t i = 0; i < a.size(); ++i) sum += a[i] * b[i];
  return sum;
}

}  // namespace

void NarrowGram::addProduct(std::span<const double> values, double factor, std::span<float> to) const {
  ColumnSum sum(to);
  for (int j = 0; j < size_; ++j) sum.add(column(j), factor * values[j]);
  sum.finish();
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
                                                       std::span<const double> parts,
                                                       std::span<const double> beta) const {
  Line line{{}, std::vector<float>(gram_.stride())};
  for (int j = 0; j < gram_.size(); ++j) line.products[j] = static_cast<float>(xty_[j] - slopes_[j]);
  std::vector<double> changes(beta.begin(), beta.end());
  ColumnSum sum(line.products);
  for (std::size_t k = 0; k < columns.size(); ++k) {
    changes[columns[k]] -= parts[k];
    sum.add(gram_.column(columns[k]), -parts[k]);
  }
  sum.finish();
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

}  // namespace farrier
