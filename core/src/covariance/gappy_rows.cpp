#include "covariance/gappy_rows.hpp"

#include <cmath>
#include <utility>

#include "covariance/estimate.hpp"
#include "numerics/inverse.hpp"
#include "numerics/scalar.hpp"
#include "numerics/slices.hpp"
#include "numerics/vectors.hpp"

namespace farrier {

std::vector<int> gapsOf(std::span<const double> row) {
  std::vector<int> gaps;
  for (int j = 0; j < row.size(); ++j) {
    if (std::isnan(row[j])) gaps.push_back(j);
  }
  return gaps;
}

std::vector<double> rowOf(const Matrix& x, int row) {
  std::vector<double> values(x.columns);
  for (int j = 0; j < x.columns; ++j) values[j] = x(row, j);
  return values;
}

void GapFiller::fill(std::span<double> row) {
  if (std::vector<int> gaps = gapsOf(row); gaps != gaps_) {
    gaps_ = std::move(gaps);
    const int count = static_cast<int>(gaps_.size());
    Matrix block = Matrix::zeros(count, count);
    for (int b = 0; b < count; ++b) {
      for (int a = 0; a < count; ++a) block(a, b) = normal_.precision(gaps_[a], gaps_[b]);
    }
    root_ = unlessSingular(inverseRoot(block));
  }
  std::vector<double> deviation(row.size());
  for (int j = 0; j < row.size(); ++j) deviation[j] = std::isnan(row[j]) ? 0 : row[j] - normal_.mean[j];
  std::vector<double> pull;
  for (const int j : gaps_) pull.push_back(dot(columnOf(normal_.precision, j), deviation));
  std::vector<double> shift(gaps_.size());
  for (int k = 0; k < gaps_.size(); ++k) addScaled(columnOf(root_, k), dot(columnOf(root_, k), pull), shift);
  for (int k = 0; k < gaps_.size(); ++k) row[gaps_[k]] = normal_.mean[gaps_[k]] - shift[k];
}

double GapFiller::variance(int place) const {
  double sum = 0;
  for (int k = place; k < root_.columns; ++k) sum += square(root_(place, k));
  return sum;
}

void GapFiller::addNoise(std::span<double> row, Random& random) const {
  for (int k = 0; k < gaps_.size(); ++k) {
    const double noise = random.normal();
    for (int a = 0; a <= k; ++a) row[gaps_[a]] += root_(a, k) * noise;
  }
}

void RowSums::add(std::span<const double> row) {
  ++count;
  addScaled(row, 1, total);
  for (int j = 0; j < row.size(); ++j) addScaled(row.first(j + 1), row[j], columnOf(products, j));
}

void RowSums::addUncertainty(const GapFiller& filler) {
  const std::vector<int>& gaps = filler.gaps();
  const Matrix& root = filler.root();
  for (int k = 0; k < gaps.size(); ++k) {
    for (int b = 0; b <= k; ++b) {
      for (int a = 0; a <= b; ++a) products(gaps[a], gaps[b]) += root(a, k) * root(b, k);
    }
  }
}

std::vector<double> RowSums::mean() const {
  std::vector<double> result = total;
  for (double& value : result) value /= count;
  return result;
}

Matrix RowSums::covariance() const {
  Matrix result = products;
  for (int b = 0; b < result.columns; ++b) {
    for (int a = 0; a <= b; ++a) {
      result(a, b) = result(b, a) = (products(a, b) - total[a] * total[b] / count) / (count - 1);
    }
  }
  return result;
}

GappyRows::GappyRows(const Matrix& x, std::span<const int> rows) : complete(x.columns) {
  for (const int i : rows) {
    std::vector<double> row = rowOf(x, i);
    if (gapsOf(row).empty()) {
      complete.add(row);
    } else {
      incomplete.push_back(std::move(row));
      places.push_back(i);
    }
  }
}

RowSums GappyRows::expectedSums(const NormalByPrecision& normal) const {
  RowSums sums = complete;
  GapFiller filler(normal);
  for (std::vector<double> row : incomplete) {
    filler.fill(row);
    sums.add(row);
    sums.addUncertainty(filler);
  }
  return sums;
}

}  // namespace farrier
