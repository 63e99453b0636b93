#include "imputation/completed_rows.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "jobs/watch.hpp"
#include "numerics/inverse.hpp"
#include "numerics/scalar.hpp"
#include "numerics/slices.hpp"
#include "numerics/vectors.hpp"

namespace farrier::imputation {
namespace {

/// R'v, which has independent entries if RR' is the inverse of v's covariance.
std::vector<double> whitened(const Matrix& root, std::span<const double> vector) {
  std::vector<double> white(root.columns);
  for (int k = 0; k < root.columns; ++k) white[k] = dot(columnOf(root, k), vector);
  return white;
}

std::vector<double> times(const Matrix& root, std::span<const double> vector) {
  std::vector<double> product(root.rows);
  for (int k = 0; k < root.columns; ++k) addScaled(columnOf(root, k), vector[k], product);
  return product;
}

}  // namespace

CompletedRows::CompletedRows(const std::vector<std::vector<double>>& columns)
    : rows_(Matrix::zeros(static_cast<int>(columns.size()), static_cast<int>(columns[0].size()))),
      products_(Matrix::zeros(rows_.rows, rows_.rows)),
      count_(rows_.columns) {
  for (int j = 0; j < rows_.rows; ++j) {
    checkpoint();
    sums_.push_back(std::reduce(columns[j].begin(), columns[j].end()));
    for (int i = 0; i < rows_.columns; ++i) rows_(j, i) = columns[j][i];
    for (int k = 0; k <= j; ++k) products_(j, k) = products_(k, j) = dot(columns[j], columns[k]);
  }
}

double CompletedRows::correlation(int a, int b) const {
  const double squares = cross(a, a) * cross(b, b);
  return squares > 1e-12 ? cross(a, b) / std::sqrt(squares) : 0;
}

std::vector<double> CompletedRows::crossWith(int column, std::span<const int> helpers) const {
  std::vector<double> crosses;
  for (const int helper : helpers) crosses.push_back(cross(column, helper));
  return crosses;
}

Matrix CompletedRows::scatterOf(std::span<const int> helpers) const {
  const int size = static_cast<int>(helpers.size());
  Matrix scatter = Matrix::zeros(size, size);
  for (int a = 0; a < size; ++a) {
    std::ranges::copy(crossWith(helpers[a], helpers), columnOf(scatter, a).begin());
    scatter(a, a) += scatter(a, a) / count_ + 1e-9 * count_;
  }
  return scatter;
}

std::vector<double> CompletedRows::centered(int row, std::span<const int> helpers) const {
  std::vector<double> values(helpers.size());
  for (std::size_t k = 0; k < helpers.size(); ++k)
    values[k] = rows_(helpers[k], row) - sums_[helpers[k]] / count_;
  return values;
}

std::vector<double> CompletedRows::drawNumbers(int column, std::span<const int> helpers,
                                               std::span<const int> rows, Random& random) const {
  const Matrix root = inverseRoot(scatterOf(helpers)).value();
  std::vector<double> white = whitened(root, crossWith(column, helpers));
  const double residual = std::max(cross(column, column) - dot(white, white), 0.0);
  const double degrees = std::max(count_ - 1 - root.rows, 3.0);
  const double sd = std::sqrt(residual / (2 * random.gamma(degrees / 2)));
  for (double& entry : white) entry += sd * random.normal();
  const std::vector<double> slopes = times(root, white);
  const double mean = sums_[column] / count_ + sd * random.normal() / std::sqrt(count_);
  std::vector<double> draws;
  for (const int row : rows)
    draws.push_back(mean + dot(slopes, centered(row, helpers)) + sd * random.normal());
  return draws;
}

// Given label c the helpers are normal about m_c with a common covariance, so the log odds of c are linear.
std::vector<int> CompletedRows::drawLabels(int first, int count, std::span<const int> helpers,
                                           std::span<const int> rows, Random& random) const {
  std::vector<double> sizes{count_};
  std::vector<std::vector<double>> totals{std::vector<double>(helpers.size())};
  for (int column = first; column < first + count; ++column) {
    sizes[0] -= sums_[column];
    sizes.push_back(sums_[column]);
    totals.push_back(crossWith(column, helpers));
    addScaled(totals.back(), -1, totals[0]);
  }
  Matrix within = scatterOf(helpers);
  for (int label = 0; label <= count; ++label) {
    for (int k = 0; k < within.columns; ++k)
      addScaled(totals[label], -totals[label][k] / sizes[label], columnOf(within, k));
  }
  for (double& entry : within.values) entry /= std::max(count_ - count - 1, 1.0);
  const Matrix root = inverseRoot(within).value();

  std::vector<std::vector<double>> slopes;
  std::vector<double> constants;
  for (int label = 0; label <= count; ++label) {
    std::vector<double> mean = whitened(root, totals[label]);
    for (double& entry : mean)
      entry = (entry + std::sqrt(sizes[label] + 1) * random.normal()) / (sizes[label] + 1);
    constants.push_back(random.logGamma(sizes[label]) - dot(mean, mean) / 2);
    slopes.push_back(times(root, mean));
  }
  std::vector<int> draws;
  std::vector<double> scores(count + 1);
  for (const int row : rows) {
    const std::vector<double> values = centered(row, helpers);
    // The largest of the log odds plus Gumbel noise is a draw from them.
    for (int label = 0; label <= count; ++label)
      scores[label] = constants[label] + dot(slopes[label], values) - std::log(random.exponential());
    draws.push_back(static_cast<int>(std::ranges::max_element(scores) - scores.begin()));
  }
  return draws;
}

void CompletedRows::set(int column, std::span<const int> rows, std::span<const double> values) {
  const std::span<double> products = columnOf(products_, column);
  for (std::size_t k = 0; k < rows.size(); ++k) {
    const double change = values[k] - rows_(column, rows[k]);
    if (change == 0) continue;
    addScaled(columnOf(rows_, rows[k]), change, products);
    products[column] += change * values[k];
    sums_[column] += change;
    rows_(column, rows[k]) = values[k];
  }
  for (int other = 0; other < products_.rows; ++other) products_(column, other) = products[other];
}

}  // namespace farrier::imputation
