#include "designs/gram.hpp"

#include <utility>

#include "numerics/vectors.hpp"

namespace farrier {

GramDesign::GramDesign(Matrix gram, std::vector<double> xty, double yty)
    : gram_(std::move(gram)), xty_(std::move(xty)), yty_(yty), slopes_(xty_), residualSquares_(yty) {}

void GramDesign::shift(int j, double change) {
  if (change == 0) return;
  residualSquares_ -= 2 * Parabola{slopes_[j], gram_(j, j)}.gain(change);
  addScaled(columnOf(gram_, j), -change, slopes_);
}

GramDesign::Line GramDesign::along(std::span<const int> columns, std::span<const double> changes) const {
  Line line{{}, std::vector<double>(gram_.rows)};
  for (std::size_t k = 0; k < columns.size(); ++k)
    addScaled(columnOf(gram_, columns[k]), changes[k], line.products);
  for (std::size_t k = 0; k < columns.size(); ++k) {
    line.alongResidual += changes[k] * slopes_[columns[k]];
    line.squares += changes[k] * line.products[columns[k]];
  }
  return line;
}

GramDesign::Line GramDesign::alongAllBut(std::span<const int> columns, std::span<const double> parts,
                                         std::span<const double> beta) const {
  Line line{{}, xty_};
  addScaled(slopes_, -1, line.products);
  std::vector<double> changes(beta.begin(), beta.end());
  for (std::size_t k = 0; k < columns.size(); ++k) {
    changes[columns[k]] -= parts[k];
    addScaled(columnOf(gram_, columns[k]), -parts[k], line.products);
  }
  line.alongResidual = dot(changes, slopes_);
  line.squares = dot(changes, line.products);
  return line;
}

void GramDesign::move(const Line& line, double t) {
  residualSquares_ -= 2 * line.gain(t);
  addScaled(line.products, -t, slopes_);
}

void GramDesign::refresh(std::span<const double> beta) {
  slopes_ = xty_;
  residualSquares_ = yty_;
  for (int j = 0; j < gram_.columns; ++j) shift(j, beta[j]);
  rounding = 0;
}

void GramDesign::setSlopes(std::span<const double> beta, std::span<const double> slopes) {
  xty_.assign(slopes.begin(), slopes.end());
  for (int j = 0; j < gram_.columns; ++j) addScaled(columnOf(gram_, j), beta[j], xty_);
  refresh(beta);
}

}  // namespace farrier
